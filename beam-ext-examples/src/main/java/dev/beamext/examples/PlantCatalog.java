package dev.beamext.examples;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A connection to a table {@code plants(name, icon, duration)}, queried a batch at a time. */
final class PlantCatalog implements AutoCloseable {
  /** Gives each connection an in-memory H2 database of its own, so it works on any worker. */
  static final String SAMPLE_URL =
      "jdbc:h2:mem:;INIT=RUNSCRIPT FROM 'classpath:dev/beamext/examples/plants.sql'";

  /** The fault of one name, where a {@link SQLException} may be an outage. */
  static final class UnknownPlantException extends Exception {
    UnknownPlantException(String name) {
      super("The catalog has no plant named \"" + name + "\".");
    }
  }

  private final Connection connection;

  PlantCatalog(String jdbcUrl) throws SQLException {
    connection = DriverManager.getConnection(jdbcUrl);
  }

  /** Returns a description of each plant, in the order of {@code names}. */
  List<String> describe(List<String> names) throws SQLException, UnknownPlantException {
    // SQL returns rows in any order and once for a repeated name, so match them up by name.
    Map<String, String> found = query(names);
    List<String> descriptions = new ArrayList<>();
    for (String name : names) {
      String description = found.get(name);
      if (description == null) {
        throw new UnknownPlantException(name);
      }
      descriptions.add(description);
    }
    return descriptions;
  }

  private Map<String, String> query(List<String> names) throws SQLException {
    String marks = String.join(", ", Collections.nCopies(names.size(), "?"));
    String sql = "SELECT name, icon, duration FROM plants WHERE name IN (" + marks + ")";
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < names.size(); i++) {
        statement.setString(i + 1, names.get(i));
      }
      Map<String, String> found = new HashMap<>();
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          String name = rows.getString("name");
          found.put(name, rows.getString("icon") + name + " (" + rows.getString("duration") + ")");
        }
      }
      return found;
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
