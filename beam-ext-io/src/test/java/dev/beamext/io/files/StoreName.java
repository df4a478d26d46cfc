package dev.beamext.io.files;

import org.apache.beam.sdk.io.fs.ResolveOptions;
import org.apache.beam.sdk.io.fs.ResourceId;

/** The name of an object or folder in the {@link TestStore}. */
record StoreName(String name) implements ResourceId {
  @Override
  public ResourceId resolve(String other, ResolveOptions options) {
    return new StoreName(name + other);
  }

  @Override
  public ResourceId getCurrentDirectory() {
    return new StoreName(name.substring(0, name.lastIndexOf('/') + 1));
  }

  @Override
  public String getScheme() {
    return "store";
  }

  @Override
  public String getFilename() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  @Override
  public boolean isDirectory() {
    return name.endsWith("/");
  }

  @Override
  public String toString() {
    return name;
  }
}
