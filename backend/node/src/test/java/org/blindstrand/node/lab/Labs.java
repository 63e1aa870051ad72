package org.blindstrand.node.lab;

import java.net.URI;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.RelaySettings;
import org.springframework.core.env.StandardEnvironment;

/** A lab for tests that start no node. */
public final class Labs {
    private Labs() {}

    public static ThisLab holding(Identity identity) {
        URI address = URI.create("https://lab.example");
        return new ThisLab(
                new LabSettings("A lab", address, address),
                new RelaySettings(null, ""),
                identity,
                new StandardEnvironment());
    }
}
