package org.blindstrand.cli.compare;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.EncodedRecords;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.ReadOptions;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.Sites;
import org.jspecify.annotations.Nullable;

/** Reads the files that {@code compare} is given. Every fault becomes a {@link BadInputException} that names its file. */
final class InputFiles {
    /** One party's file, ready for the engine. The terms have the defaults that a node would fill in. */
    record Input(
            Terms terms,
            CheckedRecords records,
            List<Sequence> sequences,
            List<Finding> findings,
            boolean isVcf,
            @Nullable Reference reference) {
        List<String> names() {
            return records.names();
        }

        /** The findings of both files, after those about the terms and the files' references. */
        List<Finding> findingsWith(Input responder) {
            List<Finding> all = new ArrayList<>();
            sites(terms, records).ifPresent(sites -> all.addAll(sites.weaknesses(terms, false)));
            if (isVcf) {
                Reference.caution("the first file", reference, "the second file", responder.reference)
                        .ifPresent(all::add);
            }
            all.addAll(findings);
            all.addAll(responder.findings);
            return all;
        }
    }

    private InputFiles() {}

    static Input readInput(Path file, @Nullable Samples samples, Choice choice, Terms asked, Role role) {
        boolean isText = asked.alphabet().equals("text");
        SequenceFile content = UploadBody.ofSamples(List.of(file), body -> read(body, isText, samples));
        try {
            Selection selection = choice.in(content.names());
            Terms terms = sites(
                            asked, EncodedRecords.of(asked, content, selection).check(role, content.circular()))
                    .map(sites -> sites.withMinimum(asked, false))
                    .orElse(asked);
            EncodedRecords encoded = EncodedRecords.of(terms, content, selection);
            CheckedRecords records = encoded.check(role, content.circular());
            List<Finding> findings = new ArrayList<>(content.findings());
            findings.addAll(records.findings());
            if (Reference.in(terms) != null) {
                Reference.caution(content.reference(), terms).ifPresent(findings::addFirst);
            }
            findings.replaceAll(finding -> finding.withText(file + ": " + finding.text()));
            return new Input(
                    terms,
                    records,
                    encoded.encode(records.lengths()),
                    findings,
                    content.format() == SequenceFile.Format.VCF,
                    content.reference());
        } catch (FormatException | BadInputException e) {
            throw BadInputException.in(file, e);
        }
    }

    private static SequenceFile read(UploadBody body, boolean isText, @Nullable Samples samples) throws IOException {
        try (InputStream in = body.getInputStream()) {
            return isText
                    ? SequenceFiles.readText(in, _ -> {})
                    : SequenceFiles.read(in, new ReadOptions(false, false, samples, body.ownName()));
        }
    }

    private static Optional<Sites> sites(Terms terms, CheckedRecords records) {
        int length = records.lengths().getFirst();
        return terms.input() == InputKind.ALIGNED ? Optional.of(new Sites(length, length)) : Optional.empty();
    }
}
