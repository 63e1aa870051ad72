package org.blindstrand.node.clusterreports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.clusterreports.Changes.Kind;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.ClusterSearch;
import org.blindstrand.node.clusters.MemberFacts;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Changes as one HTML file that can be sent on and printed. Other labs choose some of its text, and the template escapes all of it. */
@Component
class ChangesReport {
    /** As many as fit across a printed page. */
    private static final int USUAL_COLUMNS = 6;

    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");

    private record Page(
            String title,
            String lab,
            String since,
            String until,
            String zone,
            String method,
            String measure,
            String summary,
            List<String> notices,
            List<String> columns,
            String columnsLeftOut,
            boolean hasClusters,
            List<ReportSection> clusters) {}

    private final MemberFacts facts;
    private final ClusterSearch search;
    private final ColumnChoices choices;
    private final ThisLab lab;
    private final Template template;

    ChangesReport(MemberFacts facts, ClusterSearch search, ColumnChoices choices, ThisLab lab) throws IOException {
        this.facts = facts;
        this.search = search;
        this.choices = choices;
        this.lab = lab;
        template = Mustache.compiler()
                .emptyStringIsFalse(true)
                .withFormatter(value -> PlainText.printable(value.toString()))
                .compile(new ClassPathResource("reports/cluster-changes.mustache").getContentAsString(UTF_8));
    }

    /** @param titles of the columns of metadata to show, or null for the usual ones */
    String write(Changes changes, @Nullable List<String> titles, boolean withNotes) {
        Selection selection = changes.selection();
        List<List<ClusterMember>> members = facts.membersOf(changes.clusters());
        List<ClusterMember> everyone = members.stream().flatMap(List::stream).toList();
        List<MetadataColumn> all = MetadataColumn.allOf(everyone);
        List<MetadataColumn> columns = titles == null
                ? fullest(withoutUnshared(all, everyone, selection), everyone)
                : titles.stream().map(MetadataColumn::new).toList();
        Function<Cluster, List<String>> inNetwork = search.namesInNetwork(selection.clustering());
        ZoneOffset zone = changes.since().getOffset();
        return template.execute(new Page(
                selection.input().title(),
                lab.name(),
                MINUTE.format(changes.since()),
                MINUTE.format(changes.until()),
                zone.equals(ZoneOffset.UTC) ? "UTC" : "UTC" + zone,
                method(selection),
                selection.input().terms().resultNoun(),
                summary(changes),
                selection.clustering().notices(),
                columns.stream().map(MetadataColumn::title).toList(),
                titles == null && all.size() > columns.size()
                        ? "This report shows " + columns.size() + " of " + all.size() + " columns of metadata."
                                + " A column that this lab does not share is shown only on request."
                        : "",
                !changes.items().isEmpty(),
                IntStream.range(0, members.size())
                        .mapToObj(at -> ReportSection.of(
                                changes.items().get(at),
                                members.get(at),
                                columns,
                                withNotes,
                                inNetwork.apply(changes.items().get(at).cluster())))
                        .toList()));
    }

    /** The file is made to leave the lab, and a column that the lab keeps from its partners may name patients. */
    private List<MetadataColumn> withoutUnshared(
            List<MetadataColumn> all, List<ClusterMember> members, Selection selection) {
        Set<String> unshared =
                new HashSet<>(MetadataColumn.counts(members.stream().filter(member -> member.own() != null))
                        .keySet());
        choices.of(selection.input().scope().id()).forEach(title -> unshared.remove(new MetadataColumn(title).key()));
        return all.stream().filter(column -> !unshared.contains(column.key())).toList();
    }

    /** They stay in their order. */
    private static List<MetadataColumn> fullest(List<MetadataColumn> all, List<ClusterMember> members) {
        Map<String, Long> filled = MetadataColumn.counts(members.stream());
        List<MetadataColumn> chosen = all.stream()
                .sorted(Comparator.comparingLong(column -> -filled.getOrDefault(column.key(), 0L)))
                .limit(USUAL_COLUMNS)
                .toList();
        return all.stream().filter(chosen::contains).toList();
    }

    private static String method(Selection selection) {
        Terms terms = selection.input().terms();
        BigDecimal threshold = selection.clustering().threshold().value();
        return "Single linkage by " + terms.resultNoun() + ", with links "
                + (threshold == null
                        ? "within the agreed share of the sites."
                        : "at " + threshold.toPlainString() + (terms.isDistance() ? " or less." : " or more."));
    }

    private static String summary(Changes changes) {
        if (changes.items().isEmpty()) {
            return "No cluster is new, has merged or has grown.";
        }
        Function<Kind, Long> count = kind ->
                changes.items().stream().filter(change -> change.kind() == kind).count();
        int added = changes.items().stream()
                .mapToInt(change -> change.added().size())
                .sum();
        return "Clusters: " + count.apply(Kind.NEW) + " new, " + count.apply(Kind.MERGED) + " merged, "
                + count.apply(Kind.GREW) + " grown. Records added: " + added + ".";
    }
}
