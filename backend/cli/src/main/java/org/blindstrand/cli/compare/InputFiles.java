package org.blindstrand.cli.compare;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.EncodedRecords;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.jspecify.annotations.Nullable;

/** Reads the files that {@code compare} is given. Every fault becomes a {@link BadInputException} that names its file. */
final class InputFiles {
    /** One party's file, ready for the engine. */
    record Input(
            CheckedRecords records,
            List<Sequence> sequences,
            List<String> notices,
            boolean isVcf,
            @Nullable Reference reference) {
        List<String> names() {
            return records.names();
        }

        /** The notices of both files, after any caution about their references. */
        List<String> noticesWith(Input responder) {
            List<String> all = new ArrayList<>();
            if (isVcf) {
                Reference.caution("the first file", reference, "the second file", responder.reference)
                        .ifPresent(all::add);
            }
            all.addAll(notices);
            all.addAll(responder.notices);
            return all;
        }
    }

    private static final String WARNING = "Warning: ";

    private InputFiles() {}

    static Input readInput(Path file, Choice choice, Terms terms, Role role) {
        boolean isText = "text".equals(terms.toMap().get("alphabet"));
        try (InputStream in = Files.newInputStream(file)) {
            SequenceFile content = isText ? SequenceFiles.readText(in, _ -> {}) : SequenceFiles.read(in);
            EncodedRecords encoded = EncodedRecords.of(terms, content, choice.in(content.names()));
            CheckedRecords records = encoded.check(role, List.of(Suite.newest()), content.circular());
            List<String> notices = new ArrayList<>(content.notices());
            notices.addAll(records.notices());
            if (Reference.in(terms) != null) {
                Reference.caution(content.reference(), terms).ifPresent(notices::addFirst);
            }
            // A script finds a warning by its first word, so the file's name comes after that.
            notices.replaceAll(notice -> notice.startsWith(WARNING)
                    ? WARNING + file + ": " + notice.substring(WARNING.length())
                    : file + ": " + notice);
            return new Input(
                    records,
                    encoded.encode(Suite.newest(), records.lengths()),
                    notices,
                    content.format() == SequenceFile.Format.VCF,
                    content.reference());
        } catch (IOException | FormatException | BadInputException e) {
            throw BadInputException.in(file, e);
        }
    }
}
