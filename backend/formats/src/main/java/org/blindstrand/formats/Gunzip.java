package org.blindstrand.formats;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.ExtraField;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TaggedInputStream;

/**
 * Unpacks every member of a gzip file (RFC 1952), and so bgzip too (the SAM specification, section 4.1). The JDK's
 * reader would not do: it takes a damaged header of a later member for the end of the file.
 */
final class Gunzip extends ProxyInputStream {
    private final TaggedInputStream source;
    private boolean isBgzip;
    private long lastMemberSize;

    Gunzip(InputStream packed) throws IOException {
        super(nullInputStream());
        source = new TaggedInputStream(packed);
        try {
            var gzip = GzipCompressorInputStream.builder()
                    .setDecompressConcatenated(true)
                    .setOnMemberEnd(
                            member -> lastMemberSize = member.getMetaData().getTrailerISize())
                    .setInputStream(source)
                    .get();
            ExtraField extra = gzip.getMetaData().getExtraField();
            isBgzip = extra != null && extra.findFirstSubField("BC") != null;
            in = gzip;
        } catch (IOException e) {
            handleIOException(e);
        }
    }

    /** Cut between two blocks, a bgzip file is still valid gzip. Only its last, empty block shows that it is whole. */
    @Override
    protected void afterRead(int read) throws DamagedBytesException {
        if (read < 0 && isBgzip && lastMemberSize > 0) {
            throw new DamagedBytesException("the bgzip data is cut short, as its end marker is missing");
        }
    }

    /** A failure of the disk or the network is passed on as it is, because the file is not at fault. */
    @Override
    protected void handleIOException(IOException e) throws IOException {
        source.throwIfCauseOf(e);
        throw switch (e) {
            case DamagedBytesException damage -> damage;
            case EOFException _ -> new DamagedBytesException("the gzip data is cut short");
            default -> new DamagedBytesException("the gzip data is corrupt, or other bytes follow it");
        };
    }
}
