package org.blindstrand.node.policy;

import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.PolicyApi;
import org.blindstrand.node.api.PolicyDto;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.Json;
import org.springframework.web.bind.annotation.RestController;

/** The access rules keep changes to administrators. */
@RestController
record PolicyController(Policy policy, Audit audit) implements PolicyApi {

    @Override
    public PolicyDto getPolicy() {
        return describe(policy.current());
    }

    @Override
    public PolicyDto setPolicy(PolicyDto body) {
        String ifRevision = body.getIfRevision();
        Rules asked = Json.convert(body.revision(null).ifRevision(null), Rules.class);
        PolicyDto saved = describe(policy.replace(asked, ifRevision));
        audit.record(Account.caller().name(), "policy.changed", null, Json.MAPPER.writeValueAsString(saved));
        return saved;
    }

    private static PolicyDto describe(Rules rules) {
        return Json.convert(rules, PolicyDto.class).revision(rules.revision());
    }
}
