package dev.beamext.transforms;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.junit.rules.ExternalResource;

/** A service that upper-cases words, refuses those that start with "bad", and fails on cue. */
final class FakeService extends ExternalResource {
  // Static, because a runner works with copies of the functions that reach the service.
  private static final List<Client> CLIENTS = new CopyOnWriteArrayList<>();
  private static final List<List<String>> CALLS = new CopyOnWriteArrayList<>();
  private static final Queue<Exception> OPEN_FAILURES = new ConcurrentLinkedQueue<>();
  private static final Queue<Exception> CALL_FAILURES = new ConcurrentLinkedQueue<>();
  private static final Queue<IOException> CLOSE_FAILURES = new ConcurrentLinkedQueue<>();

  static final class BadWordException extends Exception {
    BadWordException(String word) {
      super("refused " + word);
    }
  }

  static final class Client implements AutoCloseable {
    private final StringBuilder history = new StringBuilder("open");

    Client() throws Exception {
      throwNext(OPEN_FAILURES);
      CLIENTS.add(this);
    }

    List<String> upperCase(List<String> words) throws Exception {
      history.append(" call");
      CALLS.add(words);
      throwNext(CALL_FAILURES);
      for (String word : words) {
        if (word == null || word.startsWith("bad")) {
          throw new BadWordException(word);
        }
        if (word.equals("outage")) {
          throw new IOException("service down");
        }
      }
      return words.stream().map(word -> word.toUpperCase(Locale.ROOT)).toList();
    }

    @Override
    public void close() throws IOException {
      history.append(" close");
      throwNext(CLOSE_FAILURES);
    }
  }

  static MapBatches<String, String> upperCase() {
    return via(Client::upperCase);
  }

  static MapBatches<String, String> via(MapBatches.BatchFunction<Client, String, String> function) {
    return MapBatches.into(TypeDescriptors.strings()).via(Client::new, function);
  }

  void failOpens(Exception... failures) {
    OPEN_FAILURES.addAll(List.of(failures));
  }

  void failCalls(Exception... failures) {
    CALL_FAILURES.addAll(List.of(failures));
  }

  void failCloses(IOException... failures) {
    CLOSE_FAILURES.addAll(List.of(failures));
  }

  /** Each batch, its words joined by spaces. */
  List<String> calls() {
    return CALLS.stream().map(words -> String.join(" ", words)).toList();
  }

  /** What happened to each client, such as {@code open call close}. */
  List<String> histories() {
    return CLIENTS.stream().map(client -> client.history.toString()).toList();
  }

  @Override
  protected void before() {
    CLIENTS.clear();
    CALLS.clear();
    OPEN_FAILURES.clear();
    CALL_FAILURES.clear();
    CLOSE_FAILURES.clear();
  }

  private static <E extends Exception> void throwNext(Queue<E> failures) throws E {
    E failure = failures.poll();
    if (failure != null) {
      throw failure;
    }
  }
}
