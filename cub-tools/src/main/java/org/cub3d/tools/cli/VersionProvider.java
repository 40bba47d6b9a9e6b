package org.cub3d.tools.cli;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** Supplies the text of {@code --version} from the jar's manifest. */
public final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = VersionProvider.class.getPackage().getImplementationVersion();
        return new String[] {"cub3D " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
}
