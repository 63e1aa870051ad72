package org.blindstrand.node.datasets;

import static org.blindstrand.node.datasets.SampleWriter.PIECE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads some of a dataset's samples, whichever release stored them. It is quickest in the dataset's order. Not for several threads. */
final class SampleStore {
    /** So many samples' first pieces are fetched at once. */
    private static final int AHEAD = 100;

    record Source(UUID upload, int firstRecord, boolean isPacked, boolean absentIsReference) {}

    private record HeaderId(UUID upload, @Nullable Integer number) {}

    @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
    private record FirstPiece(int place, HeaderId header, byte[] sealed) {}

    private final StoredDataset dataset;
    private final JdbcClient db;
    private final Vault vault;
    private final Format format;
    private final BitSet expected = new BitSet();
    private final NavigableMap<Integer, Source> sources = new TreeMap<>();
    private final Map<Integer, FirstPiece> fetched = new HashMap<>();
    private final EarlierSamples earlier;
    private @Nullable HeaderId openHeader;
    private @Nullable Function<byte[], ? extends Sample> unpacker;

    SampleStore(StoredDataset dataset, List<Part> toRead) {
        this.dataset = dataset;
        db = dataset.db();
        vault = dataset.vault();
        format = dataset.format();
        toRead.forEach(part -> expected.set(part.index()));
        db.sql("select id, first_record, is_packed, absent_is_reference from dataset_uploads where dataset_id = ?")
                .param(dataset.id())
                .query((row, _) ->
                        new Source(row.getObject(1, UUID.class), row.getInt(2), row.getBoolean(3), row.getBoolean(4)))
                .list()
                .forEach(source -> sources.put(source.firstRecord(), source));
        earlier = new EarlierSamples(dataset);
    }

    boolean absentIsReference(Part part) {
        return sourceOf(part.index()).absentIsReference();
    }

    boolean isPacked(Part part) {
        return sourceOf(part.index()).isPacked();
    }

    /** Of a single sequence, only the part's region is read. */
    Sample read(Part part) {
        Source source = sourceOf(part.index());
        if (!source.isPacked()) {
            return earlier.read(source.upload(), source.firstRecord(), part);
        }
        FirstPiece first = firstPiece(source, part.index());
        int number = first.place();
        byte[] start = vault.open(SampleWriter.rowId(source.upload(), number, 0), first.sealed());
        boolean isOneSequence = format == Format.TEXT || (format.holdsSequences() && Assembly.isOneSequence(start));
        byte[] packed = isOneSequence
                ? region(source.upload(), number, start, part)
                : start.length < PIECE ? start : whole(source.upload(), number);
        Sample sample = unpacker(first.header()).apply(packed);
        if (format.holdsSequences() && sample.length() != part.end() - part.start()) {
            throw new Problem(
                    ErrorCode.INVALID_SELECTION,
                    FormatException.place(part.index() + 1, part.name())
                            + " has several contigs, so it has no region. Use a mask.");
        }
        return sample;
    }

    private FirstPiece firstPiece(Source source, int record) {
        if (!fetched.containsKey(record)) {
            fetched.clear();
            int end = Objects.requireNonNullElse(sources.higherKey(record), Integer.MAX_VALUE);
            var numbers = new BitSet();
            IntStream.iterate(record, next -> next >= 0 && next < end, next -> expected.nextSetBit(next + 1))
                    .limit(AHEAD)
                    .forEach(numbers::set);
            Map<Integer, Integer> byPlace = new HashMap<>();
            dataset.forEachRow("place", numbers, row -> byPlace.put(row.getInt(2), row.getInt(1)));
            db.sql(
                            "select number, header, sealed_piece from dataset_samples where upload_id = ? and number = any (?) and piece = 0")
                    .params(source.upload(), byPlace.keySet().toArray(Integer[]::new))
                    .query(row -> {
                        var header = new HeaderId(source.upload(), row.getObject(2, Integer.class));
                        fetched.put(byPlace.get(row.getInt(1)), new FirstPiece(row.getInt(1), header, row.getBytes(3)));
                    });
        }
        return Optional.ofNullable(fetched.get(record)).orElseThrow(() -> Problem.notFound("dataset"));
    }

    private Function<byte[], ? extends Sample> unpacker(HeaderId header) {
        if (unpacker == null || !header.equals(openHeader)) {
            Integer number = header.number();
            unpacker = Sample.unpacker(format, number == null ? new byte[0] : whole(header.upload(), number));
            openHeader = header;
        }
        return unpacker;
    }

    private byte[] region(UUID upload, int number, byte[] firstPiece, Part part) {
        if (part.end() <= PIECE) {
            return Arrays.copyOfRange(firstPiece, part.start(), part.end());
        }
        var region = ByteBuffer.allocate(part.end() - part.start());
        readPieces(upload, number, part.start() / PIECE, (part.end() - 1) / PIECE, piece -> {
            int offset = (part.start() + region.position()) % PIECE;
            region.put(piece, offset, Math.min(region.remaining(), PIECE - offset));
        });
        return region.array();
    }

    private byte[] whole(UUID upload, int number) {
        var bytes = new ByteArrayOutputStream();
        readPieces(upload, number, 0, Integer.MAX_VALUE, bytes::writeBytes);
        return bytes.toByteArray();
    }

    /** A few at a time, since the driver holds all the rows of a query. */
    private void readPieces(UUID upload, int number, int first, int last, Consumer<byte[]> sink) {
        for (int from = first; from <= last; from += AHEAD) {
            int to = Math.min(last, from + AHEAD - 1);
            List<byte[]> pieces = db.sql(
                            "select sealed_piece from dataset_samples where upload_id = ? and number = ? and piece between ? and ? order by piece")
                    .params(upload, number, from, to)
                    .query((row, _) -> row.getBytes(1))
                    .list();
            for (int i = 0; i < pieces.size(); i++) {
                sink.accept(vault.open(SampleWriter.rowId(upload, number, from + i), pieces.get(i)));
            }
            if (pieces.size() <= to - from) {
                if (last == Integer.MAX_VALUE && from + pieces.size() > 0) {
                    return;
                }
                throw Problem.notFound("dataset");
            }
        }
    }

    Source sourceOf(int record) {
        Map.Entry<Integer, Source> source = sources.floorEntry(record);
        if (source == null) {
            throw Problem.notFound("dataset");
        }
        return source.getValue();
    }
}
