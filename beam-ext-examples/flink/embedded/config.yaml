# Flink inside the pipeline's own JVM. Give this folder as --flinkConfDir.

jobmanager.bind-host: 127.0.0.1
rest.bind-address: 127.0.0.1
taskmanager.bind-host: 127.0.0.1

# For a job with no class path of its own, Flink uses the JVM's, which under exec:java holds only
# Maven. Any entry, even one that does not exist, makes it use the loader that loaded Flink.
pipeline.classpaths: ["file:/no-such-folder/"]
