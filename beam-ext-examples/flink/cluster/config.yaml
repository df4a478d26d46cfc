# A standalone cluster on loopback, with one slot for each worker. Port 0 takes any free port.

jobmanager.rpc.address: 127.0.0.1
jobmanager.rpc.port: 0
jobmanager.bind-host: 127.0.0.1
rest.address: 127.0.0.1
rest.bind-address: 127.0.0.1
rest.bind-port: "0"
taskmanager.host: 127.0.0.1
taskmanager.bind-host: 127.0.0.1
taskmanager.cpu.cores: 1
taskmanager.memory:
  task: {heap.size: 512m, off-heap.size: 0m}
  framework: {heap.size: 128m, off-heap.size: 128m}
  network: {min: 256m, max: 256m}
  managed.size: 128m
  jvm-metaspace.size: 256m
  jvm-overhead: {min: 192m, max: 192m}
