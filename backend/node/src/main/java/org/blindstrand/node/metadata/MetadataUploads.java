package org.blindstrand.node.metadata;

import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.MetadataFiles;
import org.blindstrand.formats.metadata.MetadataTable;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.UploadQueue;
import org.blindstrand.node.storage.DataFolder;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Reads a table outside any transaction, so a slow client holds no lock, and then stores it. */
@Component
record MetadataUploads(Datasets datasets, UploadQueue queue, DataFolder folder, MetadataChanges changes) {
    MetadataChanges.Outcome add(UUID owner, UUID dataset, InputStream in, MetadataTable.Options options)
            throws IOException {
        datasets.requireOwned(owner, dataset);
        try (UploadQueue.Permit permit = queue.enter()) {
            return changes.merge(
                    owner, dataset, MetadataFiles.read(in, folder.resolve("scratch"), permit::grow), options);
        } catch (FormatException.DateOrderUnknown e) {
            throw Problem.ofField(ErrorCode.DATE_ORDER_UNKNOWN, "dateOrder", String.valueOf(e.getMessage()))
                    .advising("Send the table again with `dateOrder=day-first` or `dateOrder=month-first`.");
        } catch (FormatException.TooLarge e) {
            throw new Problem(ErrorCode.TOO_LARGE, e);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_FILE, e);
        }
    }
}
