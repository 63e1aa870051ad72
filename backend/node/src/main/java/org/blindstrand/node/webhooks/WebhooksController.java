package org.blindstrand.node.webhooks;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.WebhookDto;
import org.blindstrand.node.api.WebhookListDto;
import org.blindstrand.node.api.WebhookRequestDto;
import org.blindstrand.node.api.WebhooksApi;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.AddressRefusedException;
import org.blindstrand.node.link.Poster;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.web.bind.annotation.RestController;

@RestController
record WebhooksController(Webhooks webhooks, Poster poster, Audit audit) implements WebhooksApi {
    @Override
    public WebhookDto addWebhook(WebhookRequestDto body) {
        Account caller = Account.caller();
        URI url = requireUrl(body.getUrl());
        List<String> events = Objects.requireNonNullElse(body.getEvents(), EventType.codes()).stream()
                .map(code -> EventType.of(code).code)
                .distinct()
                .toList();
        Webhook webhook = webhooks.add(caller.id(), url, events);
        audit.record(caller.name(), "webhook.added", webhook.id(), "host " + url.getHost());
        return describe(webhook).secret(webhook.secret());
    }

    @Override
    public WebhookListDto listWebhooks() {
        return new WebhookListDto(webhooks.of(Account.caller().id()).stream()
                .map(WebhooksController::describe)
                .toList());
    }

    @Override
    public void deleteWebhook(UUID id) {
        webhooks.delete(Account.caller().id(), id);
        audit.record(Account.caller().name(), "webhook.deleted", id, null);
    }

    /** A webhook's address follows the rules for a node's address, but may have a query. */
    private URI requireUrl(String text) {
        try {
            URI url = new URI(text.strip());
            if (url.getFragment() == null
                    && ThisLab.isNodeAddress(new URI(text.strip().replaceFirst("\\?.*", "")))) {
                poster.requireAllowed(url);
                return url;
            }
        } catch (AddressRefusedException e) {
            throw Problem.ofField(ErrorCode.ADDRESS_REFUSED, "url", String.valueOf(e.getMessage()));
        } catch (URISyntaxException _) {
            // Refused below.
        }
        throw Problem.invalidField(
                "url", "Must look like https://host.example.org/path, with no user name or password.");
    }

    private static WebhookDto describe(Webhook webhook) {
        return new WebhookDto(webhook.id(), webhook.url().toString(), webhook.events(), webhook.createdAt())
                .lastTriedAt(webhook.lastTriedAt())
                .lastFailure(webhook.lastFailure());
    }
}
