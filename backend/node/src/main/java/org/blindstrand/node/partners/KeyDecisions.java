package org.blindstrand.node.partners;

import java.util.List;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Confirms and distrusts keys. A decision binds the whole node, so a member makes one only about a key that it has met. */
@Component
class KeyDecisions {
    private final JdbcClient db;
    private final Partners partners;
    private final Audit audit;

    KeyDecisions(JdbcClient db, Partners partners, Audit audit) {
        this.db = db;
        this.partners = partners;
        this.audit = audit;
    }

    /** Returns the key under a name that it is now confirmed for. */
    @Transactional
    Partners.Partner confirm(Account caller, String fingerprint, @Nullable String name) {
        List<String> names = namesToConfirm(caller, fingerprint, name);
        if (names.isEmpty()) {
            throw Problem.notFound("partner");
        }
        for (String each : names) {
            db.sql("""
                    insert into partners (fingerprint, name, confirmed, confirmed_at) values (?, ?, true, now())
                    on conflict (fingerprint, name) do update set confirmed = true, confirmed_at = now()""").params(fingerprint, each).update();
        }
        audit.record(caller.name(), "partner.confirmed", fingerprint, "as " + String.join("; ", names));
        var lab = new Lab(names.getFirst(), fingerprint);
        return partners.list(caller).stream()
                .filter(partner -> partner.lab().equals(lab))
                .findFirst()
                .orElseThrow();
    }

    @Transactional
    void distrust(Account caller, String fingerprint) {
        if (!caller.isAdministrator()
                && listedNames(caller, fingerprint).isEmpty()
                && previewedNames(caller, fingerprint).isEmpty()) {
            throw Problem.notFound("partner");
        }
        if (db.sql("insert into distrusted_keys values (?) on conflict do nothing")
                        .param(fingerprint)
                        .update()
                > 0) {
            audit.record(caller.name(), "partner.distrusted", fingerprint, null);
        }
    }

    /** The access rules keep this to administrators. */
    @Transactional
    void trustAgain(Account caller, String fingerprint) {
        if (db.sql("delete from distrusted_keys where fingerprint = ?")
                        .param(fingerprint)
                        .update()
                > 0) {
            audit.record(caller.name(), "partner.trusted", fingerprint, null);
        }
    }

    private List<String> namesToConfirm(Account caller, String fingerprint, @Nullable String name) {
        List<String> listed = listedNames(caller, fingerprint);
        List<String> previewed = previewedNames(caller, fingerprint);
        if (name == null) {
            return listed.isEmpty() ? previewed : listed;
        } else if (listed.contains(name) || previewed.contains(name)) {
            return List.of(name);
        }
        return caller.isAdministrator() ? List.of(PlainText.requireName(name)) : List.of();
    }

    private List<String> listedNames(Account caller, String fingerprint) {
        return partners.list(caller).stream()
                .map(Partners.Partner::lab)
                .filter(lab -> lab.fingerprint().equals(fingerprint))
                .map(Lab::name)
                .toList();
    }

    private List<String> previewedNames(Account caller, String fingerprint) {
        return db.sql("select name from previewed_keys where fingerprint = ? and account_id = ?")
                .params(fingerprint, caller.id())
                .query((row, _) -> row.getString(1))
                .list();
    }
}
