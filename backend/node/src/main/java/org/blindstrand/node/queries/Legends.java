package org.blindstrand.node.queries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.ComparedRecords;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.NameErasure;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Legend;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.SharedColumns;
import org.blindstrand.node.metadata.SentColumns;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Makes this lab's {@link Legend} for each comparison under an agreement, and keeps the partner's. A legend is state, so sending
 * it again retracts a link, erases or changes a name, and brings back what a restore has.
 */
@Component
public record Legends(
        JdbcClient db,
        Vault vault,
        HashKey hashKey,
        TransactionTemplate transaction,
        ApplicationEventPublisher events,
        Grants grants,
        Comparisons comparisons,
        NameErasure erasure,
        Records records,
        DatasetEdits edits,
        AgreementUses uses,
        LinkPages pages,
        ColumnChoices choices,
        SharedFacts facts,
        SentColumns sent) {
    /** Only then may anything that the partner sees depend on the links. */
    public static boolean areLinksShared(Terms terms) {
        return LinkPages.haveLinks(terms) && terms.isDue(Role.PROPOSER) && terms.isDue(Role.RESPONDER);
    }

    /** For the conclusion: one for each of this lab's records, which is 0 unless its index is among the linked. */
    public List<Long> pseudonyms(AgreementUses.Use use, BitSet linked) {
        Grant grant = grants.find(use.agreement()).orElseThrow();
        List<Integer> compared = comparisons.selectedRecords(use.comparison());
        BitSet numbers = numbersOf(linked, compared);
        Map<Integer, Long> pseudonyms = pseudonyms(grant, use.dataset(), numbers);
        return compared.stream()
                .map(number -> pseudonyms.getOrDefault(number, 0L))
                .toList();
    }

    /** For the conclusion. It notes the columns as sent. */
    public SharedColumns columnsToSend(AgreementUses.Use use, BitSet linked) {
        var choice = new SharedFacts.Choice(NameSharing.NONE, choices.of(use.agreement()));
        if (choice.columns().isEmpty()) {
            return SharedColumns.NONE;
        }
        List<Integer> compared = comparisons.selectedRecords(use.comparison());
        BitSet numbers = numbersOf(linked, compared);
        SharedColumns columns = columns(choice, compared, numbers, facts.of(use.dataset(), choice, numbers));
        sent.note(use.comparison(), columns);
        return columns;
    }

    /** As it is today, and empty if the comparison has just been deleted. It notes the columns as sent. */
    public Legend toSend(Grant grant, NameSharing sharing, AgreementUses.Use use) {
        var choice = new SharedFacts.Choice(sharing, choices.of(grant.id()));
        Legend legend = own(grant, choice, use, facts.of(use.dataset(), choice, linkedIfShared(grant, use)));
        sent.note(use.comparison(), legend.columns());
        return legend;
    }

    /** A record that is linked in many comparisons is looked up once. */
    void forEachOwn(
            Grant grant,
            SharedFacts.Choice choice,
            List<AgreementUses.Use> succeeded,
            BiConsumer<AgreementUses.Use, Legend> action) {
        succeeded.stream()
                .collect(Collectors.groupingBy(AgreementUses.Use::dataset))
                .forEach((dataset, some) -> {
                    var linked = new BitSet();
                    some.forEach(use -> linked.or(linkedIfShared(grant, use)));
                    Map<Integer, SharedFacts.Facts> known = facts.of(dataset, choice, linked);
                    some.forEach(use -> action.accept(use, own(grant, choice, use, known)));
                });
    }

    private Legend own(
            Grant grant, SharedFacts.Choice choice, AgreementUses.Use use, Map<Integer, SharedFacts.Facts> known) {
        List<Integer> compared = comparisons.selectedRecords(use.comparison());
        Terms terms = grant.terms();
        int count = compared.size();
        BitSet linked = linkedIfShared(grant, use);
        var told = (BitSet) linked.clone();
        // A lab that is not due the links cannot know which of its withdrawn records have any.
        if (choice.names() == NameSharing.ALL || (LinkPages.haveLinks(terms) && !terms.isDue(grant.role()))) {
            compared.forEach(told::set);
        }
        Map<Integer, Long> pseudonyms = pseudonyms(grant, use.dataset(), linked);
        // A dataset that has been deleted has no pseudonyms, and has left its names in the comparison.
        Map<Integer, String> otherNames =
                choice.names() == NameSharing.ALL || (choice.names() == NameSharing.LINKED && pseudonyms.isEmpty())
                        ? names(use, told)
                        : Map.of();
        BitSet withdrawn = edits.withdrawn(use.dataset());
        List<Legend.Entry> entries = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int number = compared.get(index);
            if (told.get(number) && withdrawn.get(number)) {
                entries.add(Legend.Entry.ofWithdrawn(index));
            } else if (told.get(number)) {
                Long pseudonym = pseudonyms.get(number);
                String name = otherNames.getOrDefault(
                        number,
                        known.getOrDefault(number, SharedFacts.Facts.NONE).name());
                entries.add(new Legend.Entry(
                        index,
                        false,
                        pseudonym == null ? "" : HexFormat.of().toHexDigits((long) pseudonym),
                        RecordNames.asShared(name, count)));
            }
        }
        linked.andNot(withdrawn);
        return new Legend(
                entries.stream().filter(Legend.Entry::tellsAnything).toList(),
                columns(choice, compared, linked, known));
    }

    private static BitSet numbersOf(BitSet linked, List<Integer> compared) {
        var numbers = new BitSet();
        linked.stream().map(compared::get).forEach(numbers::set);
        return numbers;
    }

    private static SharedColumns columns(
            SharedFacts.Choice choice, List<Integer> compared, BitSet linked, Map<Integer, SharedFacts.Facts> known) {
        Map<Integer, Map<String, String>> values = new HashMap<>();
        for (int index = 0; index < compared.size(); index++) {
            int number = compared.get(index);
            if (linked.get(number)) {
                values.put(
                        index,
                        known.getOrDefault(number, SharedFacts.Facts.NONE).metadata());
            }
        }
        return SharedColumns.of(choice.columns(), values);
    }

    /** What the partner gave at the conclusion, unless it has given a later one. */
    public void keepFirst(AgreementUses.Use use, Legend legend) {
        store(grants.find(use.agreement()).orElseThrow(), use, legend, " and partner_digest is null");
    }

    public void replace(Grant grant, AgreementUses.Use use, Legend legend) {
        transaction.executeWithoutResult(_ -> {
            erasure.replacePartnerNames(
                    use.comparison(), legend.names(use.records(grant.role().other())));
            store(grant, use, legend, "");
            events.publishEvent(new LinksRevised(use.dataset()));
        });
    }

    /** No retraction will reach a dropped use, so the partner's names go now. Returns false if it had been dropped. */
    public boolean drop(AgreementUses.Use use) {
        return transaction.execute(_ -> {
            erasure.replacePartnerNames(use.comparison(), List.of());
            events.publishEvent(new LinksRevised(use.dataset()));
            return uses.drop(use.comparison());
        });
    }

    /** The partner's. Earlier releases stored only its names, with the comparison. */
    Legend open(UUID comparison, byte @Nullable [] sealed) {
        return sealed != null
                ? vault.openJson(Vault.place(comparison, "legend"), sealed, Legend.class)
                : Legend.of(
                        comparisons
                                .comparedRecords(comparison)
                                .map(ComparedRecords::partnerNames)
                                .orElse(List.of()),
                        List.of());
    }

    private void store(Grant grant, AgreementUses.Use use, Legend legend, String condition) {
        db.sql(
                        "update agreement_uses set sealed_legend = ?, partner_digest = ? where comparison_id = ? and state <> 'dropped'"
                                + condition)
                .params(
                        vault.sealJson(Vault.place(use.comparison(), "legend"), legend),
                        digest(grant, legend),
                        use.comparison())
                .update();
    }

    /** The present names of those records. A dataset that has been deleted leaves its names in its comparisons. */
    Map<Integer, String> names(AgreementUses.Use use, BitSet numbers) {
        Map<Integer, String> present = new HashMap<>(records.names(use.dataset(), numbers));
        if (present.isEmpty() && !numbers.isEmpty()) {
            comparisons
                    .comparedRecords(use.comparison())
                    .ifPresent(compared -> IntStream.range(0, compared.names().size())
                            .forEach(index -> present.put(
                                    compared.number(index), compared.names().get(index))));
        }
        return present;
    }

    /** The numbers of this lab's linked records, if both labs are due the links. Otherwise it reads no result. */
    private BitSet linkedIfShared(Grant grant, AgreementUses.Use use) {
        var linked = new BitSet();
        if (areLinksShared(grant.terms())) {
            LinkPage page = pages.read(grant.role(), use.comparison());
            IntStream.range(0, page.size()).map(page::record).forEach(linked::set);
        }
        return linked;
    }

    /** Each partner gets others, so two cannot pool what they know of a record. */
    public Map<Integer, Long> pseudonyms(Grant grant, UUID dataset, BitSet numbers) {
        Mac mac = hashKey.newMac();
        Map<Integer, Long> pseudonyms = new HashMap<>();
        records.ids(dataset, numbers)
                .forEach((number, id) -> pseudonyms.put(
                        number,
                        ByteBuffer.wrap(mac.doFinal(("pseudonym " + grant.key().orElseThrow() + id).getBytes(UTF_8)))
                                .getLong()));
        return pseudonyms;
    }

    /** It is keyed with the agreement's secret, so a copy of the database cannot confirm a guess of a name. */
    static String digest(Grant grant, Legend legend) {
        Mac mac = Hashes.hmac(grant.invitation().secret().getBytes(UTF_8));
        legend.entries()
                .forEach(entry -> mac.update((entry.index() + (entry.withdrawn() ? "-" : "+") + entry.pseudonym() + " "
                                + entry.name() + "\n")
                        .getBytes(UTF_8)));
        mac.update(Json.MAPPER.writeValueAsBytes(legend.columns()));
        return HexFormat.of().formatHex(mac.doFinal(), 0, 16);
    }
}
