package org.blindstrand.node.partners;

import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The labs that this node has compared with, by key. A name is only a claim, so a key that turns up under another key's
 * name draws a warning until someone has checked the key with that lab. From then on the earlier key draws one.
 */
@Component
public record Partners(JdbcClient db, PartnerHistory history) {
    /** Gives the standing of each row of {@code labs}. Cheating, replacement and distrust follow a key under any name. */
    private static final String STANDINGS = """
            select fingerprint, name, p.first_seen_at, p.confirmed, d.at as distrusted_at, n.megabits, n.round_trip_ms,
                   coalesce(p.last_seen_at, d.at) as last_seen_at,
                   (select address from partner_addresses a where a.fingerprint = labs.fingerprint) as address,
                   (select max(cheated_at) from partners same where same.fingerprint = labs.fingerprint) as cheated_at,
                   (select earlier.fingerprint from partners earlier
                    where fold_case(earlier.name) = fold_case(labs.name) and earlier.fingerprint <> labs.fingerprint
                      and earlier.first_seen_at < coalesce(p.first_seen_at, 'infinity')
                    order by earlier.first_seen_at limit 1) as earlier_fingerprint,
                   (select later.fingerprint from partners same join partners later on fold_case(later.name) = fold_case(same.name)
                    where same.fingerprint = labs.fingerprint and later.fingerprint <> labs.fingerprint
                      and later.first_seen_at > same.first_seen_at and later.confirmed
                      and coalesce(later.confirmed_at, later.first_seen_at) > coalesce(same.confirmed_at, '-infinity')
                      and later.fingerprint not in (select fingerprint from distrusted_keys)
                    order by later.first_seen_at desc limit 1) as replaced_by
            from labs left join partners p using (fingerprint, name) left join distrusted_keys d using (fingerprint)
                left join (select distinct on (fingerprint) fingerprint, megabits, round_trip_ms
                           from partner_networks order by fingerprint, since desc) n using (fingerprint)
            """;

    record Partner(
            Lab lab,
            Standing standing,
            OffsetDateTime lastSeenAt,
            @Nullable String address,
            @Nullable Integer megabits,
            @Nullable Integer roundTripMs) {}

    /** Call it before {@link #remember}, after which the lab counts as known. */
    public Standing standing(Lab lab) {
        return db.sql("with labs (fingerprint, name) as (values (?, ?)) " + STANDINGS)
                .params(lab.fingerprint(), lab.name())
                .query((row, _) -> standing(row))
                .single();
    }

    /** Throws a {@link Problem} for this node's own user if the key is distrusted. */
    public void requireTrusted(String fingerprint) {
        if (db.sql("select exists (select from distrusted_keys where fingerprint = ?)")
                .param(fingerprint)
                .query(Boolean.class)
                .single()) {
            throw new Problem(
                    ErrorCode.PARTNER_DISTRUSTED,
                    "This node distrusts the other node's key, and compares nothing with it. An administrator can trust it again.");
        }
    }

    public void remember(Lab lab) {
        db.sql("""
                        insert into partners (fingerprint, name) values (?, ?)
                        on conflict (fingerprint, name) do update set last_seen_at = now()""").params(lab.fingerprint(), lab.name()).update();
    }

    /** The lab that this key was confirmed for, unless the key has since been distrusted or replaced. */
    public Optional<Lab> confirmed(String fingerprint) {
        return db.sql(
                        "select name from partners where fingerprint = ? and confirmed order by last_seen_at desc limit 1")
                .param(fingerprint)
                .query((row, _) -> new Lab(row.getString(1), fingerprint))
                .optional()
                .filter(lab -> {
                    Standing standing = standing(lab);
                    return standing.distrustedAt() == null && standing.replacedBy() == null;
                });
    }

    /** The keys of the partners that the account may see. */
    public Set<String> keysShownTo(Account account) {
        return list(account).stream()
                .map(partner -> partner.lab().fingerprint())
                .collect(Collectors.toSet());
    }

    /** Those of them in whose name, followed by the key, the text occurs in any case. */
    public Set<String> keysNamed(Account account, String text) {
        return list(account).stream()
                .map(Partner::lab)
                .filter(lab -> (lab.name() + " " + lab.fingerprint())
                        .toUpperCase(Locale.ROOT)
                        .contains(text.toUpperCase(Locale.ROOT)))
                .map(Lab::fingerprint)
                .collect(Collectors.toSet());
    }

    /** Call it once the node at that address has proved to hold the key. */
    public void noteAddress(String fingerprint, URI address) {
        db.sql(
                        "insert into partner_addresses values (?, ?) on conflict (fingerprint) do update set address = excluded.address")
                .params(fingerprint, address.toString())
                .update();
    }

    public Optional<URI> address(String fingerprint) {
        return db.sql("select address from partner_addresses where fingerprint = ?")
                .param(fingerprint)
                .query((row, _) -> URI.create(row.getString(1)))
                .optional();
    }

    /** Lets the account confirm or distrust the key before any run. The key's standing stays as it is. */
    public void notePreview(UUID account, Lab lab) {
        db.sql("insert into previewed_keys (fingerprint, account_id, name) values (?, ?, ?) on conflict do nothing")
                .params(lab.fingerprint(), account, lab.name())
                .update();
    }

    /** The mark stays for good. A key that was met only on a guest's behalf is entered under its own digits. */
    public void markAsCheat(String fingerprint) {
        if (db.sql("update partners set cheated_at = now() where fingerprint = ?")
                        .param(fingerprint)
                        .update()
                == 0) {
            db.sql("insert into partners (fingerprint, name, cheated_at) values (?, ?, now()) on conflict do nothing")
                    .params(fingerprint, fingerprint)
                    .update();
        }
    }

    /** A member sees the partners of their own comparisons, and a key that they previewed once it is confirmed or distrusted. */
    List<Partner> list(Account caller) {
        return db.sql("""
                        with labs as (
                            select fingerprint, name from partners
                            union
                            select fingerprint, coalesce(name, fingerprint)
                            from distrusted_keys left join previewed_keys using (fingerprint)
                            where fingerprint not in (select fingerprint from partners))
                        """ + STANDINGS + """
                        where :all or fingerprint = any (:met)
                           or (p.confirmed or d.at is not null)
                              and fingerprint in (select fingerprint from previewed_keys where account_id = :caller)
                        order by last_seen_at desc""")
                .param("all", caller.isAdministrator())
                .param("caller", caller.id())
                .param("met", history.partnerKeysOf(caller.id()).toArray(String[]::new))
                .query((row, _) -> new Partner(
                        new Lab(row.getString("name"), row.getString("fingerprint")),
                        standing(row),
                        row.getObject("last_seen_at", OffsetDateTime.class),
                        row.getString("address"),
                        row.getObject("megabits", Integer.class),
                        row.getObject("round_trip_ms", Integer.class)))
                .list();
    }

    private static Standing standing(ResultSet row) throws SQLException {
        boolean confirmed = row.getBoolean("confirmed");
        String earlier = confirmed ? null : row.getString("earlier_fingerprint");
        OffsetDateTime firstSeenAt = row.getObject("first_seen_at", OffsetDateTime.class);
        Standing.Status unchanged = firstSeenAt == null ? Standing.Status.NEW : Standing.Status.KNOWN;
        return new Standing(
                earlier == null ? unchanged : Standing.Status.KEY_CHANGED,
                earlier,
                row.getObject("cheated_at", OffsetDateTime.class),
                firstSeenAt,
                confirmed ? true : null,
                row.getString("replaced_by"),
                row.getObject("distrusted_at", OffsetDateTime.class));
    }
}
