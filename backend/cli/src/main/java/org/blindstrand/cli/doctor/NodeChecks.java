package org.blindstrand.cli.doctor;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.blindstrand.cli.Output;
import org.blindstrand.node.access.OidcCheck;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.ConnectionCheck;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.storage.StorageCheck;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;

/** The checks of a node whose settings are valid. None changes anything, and the node may be running. */
final class NodeChecks {
    private static final int PATIENCE_MILLIS = 15_000;
    private static final String PUBLIC = "public address";
    private static final String PEER = "peer address";

    private final ConfigurableApplicationContext context;
    private final Environment settings;
    private final CheckPrinter findings;
    private final ConnectionCheck link;

    NodeChecks(ConfigurableApplicationContext context, CheckPrinter findings) {
        this.context = context;
        this.settings = context.getEnvironment();
        this.findings = findings;
        this.link = new ConnectionCheck(context);
    }

    void checkNode() {
        var storage = new StorageCheck(settings);
        findings.check("data folder", storage::checkFolder);
        findings.check("database", storage::checkDatabase);
        findings.check("disk", storage::checkDisk);
        findings.check("storage key", storage::checkKey);
        String named = settings.getProperty("blindstrand.identity-file", "");
        ThisLab lab;
        try {
            Identity identity =
                    Identity.load(named.isEmpty() ? storage.folder().resolve("identity.pem") : Path.of(named));
            context.getBeanFactory().registerSingleton("identity", identity);
            findings.ok("identity key", "Its fingerprint is " + identity.fingerprint() + ".");
        } catch (IOException e) {
            findings.problem("identity key", Output.describe(e));
            return;
        }
        try {
            lab = context.getBeanFactory().createBean(ThisLab.class);
            checkPublicAddress(lab.url());
        } catch (RuntimeException e) {
            findings.problem("settings", Output.describe(NestedExceptionUtils.getMostSpecificCause(e)));
            return;
        }
        checkPeerAddress(lab);
        if (!settings.getProperty("blindstrand.oidc.issuer", "").isEmpty()) {
            findings.check("single sign-on", () -> OidcCheck.run(context, lab));
        }
    }

    void checkInvitation(Invitation invitation) {
        if (invitation.expiresAt().isBefore(Instant.now())) {
            findings.problem("invitation", "It expired at " + invitation.expiresAt() + ". Ask for a new one.");
        }
        try {
            link.dialPartner(invitation.address(), invitation.proposer());
            findings.ok(
                    "invitation",
                    "Its node answers at " + invitation.address() + " with the key " + invitation.proposer() + ".");
        } catch (IOException | IllegalArgumentException e) {
            findings.problem("invitation", withCause(e));
        }
    }

    private void checkPublicAddress(URI url) {
        try {
            var request = (HttpURLConnection)
                    URI.create(url + "/actuator/health/readiness").toURL().openConnection();
            request.setConnectTimeout(PATIENCE_MILLIS);
            request.setReadTimeout(PATIENCE_MILLIS);
            request.setInstanceFollowRedirects(false);
            int status = request.getResponseCode();
            request.disconnect();
            if (status == HttpURLConnection.HTTP_OK) {
                findings.ok(PUBLIC, "A node is ready at " + url);
            } else if (status == HttpURLConnection.HTTP_UNAVAILABLE) {
                findings.problem(
                        PUBLIC,
                        "No node is ready at " + url + ". It is down, or lacks its database or room on its disk.");
            } else {
                findings.problem(
                        PUBLIC,
                        url + " answered with HTTP status " + status
                                + ". Does it lead to this node, and is the node running?");
            }
        } catch (SSLException e) {
            findings.problem(
                    PUBLIC, "TLS failed at " + url + ". Check the certificate and its chain. " + Output.describe(e));
        } catch (IOException e) {
            findings.problem(PUBLIC, url + " could not be reached (" + Output.describe(e) + "). Is the node running?");
        }
        if (url.getScheme().equals("http") && !isLoopback(url)) {
            findings.warning(
                    PUBLIC, "It has no TLS, so passwords and uploads travel unencrypted. Put a TLS proxy in front.");
        }
        boolean endsTls = Stream.of("certificate", "key-store", "bundle")
                .anyMatch(name -> settings.containsProperty("server.ssl." + name));
        if (url.getScheme().equals("https")
                && !endsTls
                && settings.getProperty("server.forward-headers-strategy", "none")
                        .equalsIgnoreCase("none")) {
            findings.problem(
                    PUBLIC, "A proxy ends TLS for this node, so set server.forward-headers-strategy to native.");
        }
    }

    private void checkPeerAddress(ThisLab lab) {
        URI url = lab.peerUrl();
        try {
            link.dialSelf(url, lab.fingerprint());
            findings.ok(PEER, "This node answers at " + url);
        } catch (IOException | IllegalArgumentException e) {
            findings.problem(
                    PEER, withCause(e) + " The address must lead to this node, and a proxy must pass WebSockets.");
        }
        if (isLoopback(url)) {
            findings.warning(
                    PEER, "Other machines cannot reach it. To propose, set blindstrand.public-url or use a relay.");
        }
    }

    private static boolean isLoopback(URI url) {
        return String.valueOf(url.getHost()).matches("localhost|127(\\.\\d+){3}|\\[::1]");
    }

    private static String withCause(Exception failure) {
        Throwable cause = NestedExceptionUtils.getRootCause(failure);
        return Output.describe(failure) + (cause == null ? "" : " (" + Output.describe(cause) + ")");
    }
}
