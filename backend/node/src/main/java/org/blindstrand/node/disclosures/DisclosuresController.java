package org.blindstrand.node.disclosures;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.DisclosureLedgerDto;
import org.blindstrand.node.api.DisclosureLimitDto;
import org.blindstrand.node.api.DisclosuresApi;
import org.blindstrand.node.audit.Audit;
import org.springframework.web.bind.annotation.RestController;

@RestController
record DisclosuresController(Ledger ledger, DisclosuresView view, Audit audit) implements DisclosuresApi {

    @Override
    public DisclosureLedgerDto getDisclosures(UUID id) {
        return view.ledger(Account.caller().id(), id);
    }

    @Override
    public DisclosureLedgerDto setDisclosureLimit(UUID id, DisclosureLimitDto body) {
        Account owner = Account.caller();
        Long bits = body.getLimitBits();
        ledger.setLimit(owner.id(), id, bits, body.getIfRevision());
        audit.record(owner.name(), "dataset.limit-set", id, bits == null ? "no limit" : bits + " bits");
        return getDisclosures(id);
    }
}
