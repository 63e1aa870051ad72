package org.blindstrand.node.lab;

import java.io.IOException;
import java.nio.file.Path;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.storage.DataFolder;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LabConfiguration {
    /** A file that was named is never made: a missing mount must not give the node a new identity. */
    @Bean
    Identity identity(DataFolder folder, @Value("${blindstrand.identity-file:}") String file) throws IOException {
        return file.isEmpty() ? Identity.loadOrCreate(folder.resolve("identity.pem")) : Identity.load(Path.of(file));
    }

    @Bean
    EnvelopeKey envelopeKey(Identity identity) {
        return new EnvelopeKey(identity);
    }
}
