package org.blindstrand.node.inbox;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.DeliveryDto;
import org.blindstrand.node.api.InboxApi;
import org.blindstrand.node.api.InboxDto;
import org.blindstrand.node.api.InboxItemDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.web.Json;
import org.springframework.web.bind.annotation.RestController;

@RestController
record InboxController(Inbox inbox, Deliveries deliveries) implements InboxApi {
    @Override
    public void deliverInvitation(DeliveryDto body) {
        String address = body.getAddress();
        deliveries.deliver(
                Account.caller().id(),
                Invitations.parse(body.getInvitation()),
                address == null ? null : NamedHelper.address("address", address.strip()));
    }

    @Override
    public InboxDto listInbox() {
        return new InboxDto(inbox.of(Account.caller()).stream()
                .map(item -> new InboxItemDto(
                        item.id(),
                        Json.convert(item.sender(), LabDto.class),
                        item.isAgreement(),
                        item.invitation(),
                        item.receivedAt(),
                        item.expiresAt()))
                .toList());
    }

    @Override
    public void dismissInvitation(UUID id) {
        inbox.dismiss(Account.caller(), id);
    }
}
