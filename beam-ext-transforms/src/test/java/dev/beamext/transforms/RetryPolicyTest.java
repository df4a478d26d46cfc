package dev.beamext.transforms;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import java.util.stream.LongStream;
import org.hamcrest.Matcher;
import org.joda.time.Duration;
import org.junit.Test;

public class RetryPolicyTest {
  private final RetryPolicy policy = new RetryPolicy(Integer.MAX_VALUE, Duration.millis(100));

  private static Matcher<Long> jittered(long millis) {
    return both(greaterThanOrEqualTo(millis)).and(lessThanOrEqualTo(millis * 3 / 2));
  }

  @Test
  public void backoffDoublesUpToAMinute() {
    assertThat(policy.pauseMillis(0), jittered(100));
    assertThat(policy.pauseMillis(1), jittered(200));
    assertThat(policy.pauseMillis(5), jittered(3200));
    assertThat(policy.pauseMillis(10), jittered(60_000));
    assertThat(policy.pauseMillis(Integer.MAX_VALUE), jittered(60_000));
  }

  @Test
  public void initialBackoffOverAMinuteIsKept() {
    assertThat(new RetryPolicy(9, Duration.standardMinutes(5)).pauseMillis(3), jittered(300_000));
  }

  @Test
  public void pausesVary() {
    assertThat(
        LongStream.range(0, 100).map(i -> policy.pauseMillis(5)).distinct().count(),
        greaterThan(1L));
  }
}
