package org.blindstrand.node.lab;

import java.net.URI;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/** How this node presents itself to other labs. */
@ConfigurationProperties("blindstrand")
record LabSettings(
        String name, @Nullable URI publicUrl, @Nullable URI peerUrl) {
    LabSettings {
        Assert.isTrue(
                PlainText.isName(name),
                "blindstrand.name must be one line of 1 to " + PlainText.MAX_NAME_LENGTH + " printable characters");
        requireAddress("public-url", publicUrl);
        requireAddress("peer-url", peerUrl);
    }

    static void requireAddress(String setting, @Nullable URI url) {
        if (url != null && !ThisLab.isNodeAddress(url)) {
            throw new IllegalArgumentException("blindstrand." + setting + " must look like https://host.example.org");
        }
    }
}
