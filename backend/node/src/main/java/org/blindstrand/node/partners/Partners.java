package org.blindstrand.node.partners;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PartnerStandingDto.StatusEnum;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The labs that this node has compared with, by key. A name is only a claim, so a key that turns up under another key's
 * name draws a warning until someone has checked the key with that lab. From then on the earlier key draws one.
 */
@Component
public class Partners {
    // It describes each row of `labs`. A key that has cheated, or is replaced or distrusted, stays so under another
    // name.
    private static final String STANDINGS = """
            select fingerprint, name, p.first_seen_at, p.confirmed, d.at as distrusted_at,
                   coalesce(p.last_seen_at, d.at) as last_seen_at,
                   (select max(cheated_at) from partners same where same.fingerprint = labs.fingerprint) as cheated_at,
                   (select earlier.fingerprint from partners earlier
                    where lower(earlier.name) = lower(labs.name) and earlier.fingerprint <> labs.fingerprint
                      and earlier.first_seen_at < coalesce(p.first_seen_at, 'infinity')
                    order by earlier.first_seen_at limit 1) as earlier_fingerprint,
                   (select later.fingerprint from partners same join partners later on lower(later.name) = lower(same.name)
                    where same.fingerprint = labs.fingerprint and later.fingerprint <> labs.fingerprint
                      and later.first_seen_at > same.first_seen_at and later.confirmed
                      and coalesce(later.confirmed_at, later.first_seen_at) > coalesce(same.confirmed_at, '-infinity')
                      and later.fingerprint not in (select fingerprint from distrusted_keys)
                    order by later.first_seen_at desc limit 1) as replaced_by
            from labs left join partners p using (fingerprint, name) left join distrusted_keys d using (fingerprint)
            """;

    private final JdbcClient db;

    Partners(JdbcClient db) {
        this.db = db;
    }

    /** Call it before {@link #remember}, or no lab is ever new. */
    public PartnerStandingDto standing(LabDto lab) {
        return db.sql("with labs (fingerprint, name) as (values (?, ?)) " + STANDINGS)
                .params(lab.getFingerprint(), lab.getName())
                .query((row, _) -> standing(row))
                .single();
    }

    /** The standing that a comparison began with, less the warnings that have been settled since, and with today's distrust. */
    public PartnerStandingDto standingSince(LabDto lab, PartnerStandingDto then) {
        PartnerStandingDto now = standing(lab);
        boolean isSettled = then.getStatus() == StatusEnum.KEY_CHANGED && now.getStatus() == StatusEnum.KNOWN;
        return new PartnerStandingDto(isSettled ? StatusEnum.KNOWN : then.getStatus())
                .earlierFingerprint(isSettled ? null : then.getEarlierFingerprint())
                .firstSeenAt(then.getFirstSeenAt())
                .cheatedAt(then.getCheatedAt())
                .replacedBy(then.getReplacedBy() == null ? null : now.getReplacedBy())
                .confirmed(now.getConfirmed())
                .distrustedAt(now.getDistrustedAt());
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

    public void remember(LabDto lab) {
        db.sql("""
                        insert into partners (fingerprint, name) values (?, ?)
                        on conflict (fingerprint, name) do update set last_seen_at = now()""").params(lab.getFingerprint(), lab.getName()).update();
    }

    /** Lets the account confirm or distrust the key before any run. The key's standing stays as it is. */
    public void notePreview(UUID account, LabDto lab) {
        db.sql("insert into previewed_keys (fingerprint, account_id, name) values (?, ?, ?) on conflict do nothing")
                .params(lab.getFingerprint(), account, lab.getName())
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
    List<PartnerDto> list(Account caller) {
        return db.sql("""
                        with labs as (
                            select fingerprint, name from partners
                            union
                            select fingerprint, coalesce(name, fingerprint)
                            from distrusted_keys left join previewed_keys using (fingerprint)
                            where fingerprint not in (select fingerprint from partners))
                        """ + STANDINGS + """
                        where :all or fingerprint in (select partner_fingerprint from comparisons where owner_id = :caller)
                           or (p.confirmed or d.at is not null)
                              and fingerprint in (select fingerprint from previewed_keys where account_id = :caller)
                        order by last_seen_at desc""")
                .param("all", caller.isAdministrator())
                .param("caller", caller.id())
                .query((row, _) -> new PartnerDto(
                        new LabDto(row.getString("name"), row.getString("fingerprint")),
                        standing(row),
                        row.getObject("last_seen_at", OffsetDateTime.class)))
                .list();
    }

    private static PartnerStandingDto standing(ResultSet row) throws SQLException {
        boolean confirmed = row.getBoolean("confirmed");
        String earlier = confirmed ? null : row.getString("earlier_fingerprint");
        OffsetDateTime firstSeenAt = row.getObject("first_seen_at", OffsetDateTime.class);
        StatusEnum unchanged = firstSeenAt == null ? StatusEnum.NEW : StatusEnum.KNOWN;
        return new PartnerStandingDto(earlier == null ? unchanged : StatusEnum.KEY_CHANGED)
                .earlierFingerprint(earlier)
                .firstSeenAt(firstSeenAt)
                .cheatedAt(row.getObject("cheated_at", OffsetDateTime.class))
                .confirmed(confirmed ? true : null)
                .replacedBy(row.getString("replaced_by"))
                .distrustedAt(row.getObject("distrusted_at", OffsetDateTime.class));
    }
}
