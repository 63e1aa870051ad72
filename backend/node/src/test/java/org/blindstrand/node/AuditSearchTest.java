package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AuditSearchTest {
    @Test
    void entriesAreFoundByAccountSubjectDetailAndAction() {
        JsonNode token = Visitor.invited(ALPHA, "audit-searched", "member")
                .call("POST", "/tokens", Map.of("name", "Audit_needle"))
                .expect(201);

        assertThat(actions("q=AUDIT-searched"))
                .containsExactly("token.created", "sign-in.succeeded", "link.created", "account.created");
        assertThat(actions("q=audit-searched&action=sign-")).containsExactly("sign-in.succeeded");
        assertThat(actions("q=" + TestNode.id(token))).containsExactly("token.created");
        assertThat(actions("q=audit_needle")).containsExactly("token.created");
        assertThat(actions("q=audit_searched")).isEmpty();
        ALPHA.get("/audit?action=%00").expectProblem(400, "invalid-request");
    }

    private static List<String> actions(String query) {
        return ALPHA.get("/audit?" + query)
                .expect(200)
                .get("items")
                .valueStream()
                .map(entry -> entry.get("action").asString())
                .toList();
    }
}
