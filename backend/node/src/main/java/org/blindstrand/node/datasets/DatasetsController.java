package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.DatasetsApi;
import org.blindstrand.node.api.ExampleDto;
import org.blindstrand.node.api.ExampleListDto;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DatasetsController implements DatasetsApi {
    private final UploadQueue uploads = new UploadQueue(Duration.ofMinutes(1));
    private final Datasets datasets;
    private final DatasetView view;

    DatasetsController(Datasets datasets, DatasetView view) {
        this.datasets = datasets;
        this.view = view;
    }

    @Override
    public DatasetDto uploadDataset(Resource body, @Nullable String name, @Nullable String format) {
        if (format != null && !format.equals("text")) {
            throw Problem.invalidRequest("`format` must be `text`, or be left out.");
        }
        String givenName = name == null || name.isBlank() ? null : PlainText.requireName(name);
        try (InputStream in = body.getInputStream()) {
            return upload(in, givenName, format != null);
        } catch (IOException e) {
            throw Problem.invalidRequest("The upload broke off. Nothing was stored.");
        }
    }

    @Override
    public DatasetListDto listDatasets(@Nullable String q, Integer limit, @Nullable String cursor) {
        return view.search(Account.caller().id(), q == null ? "" : q.strip(), Paging.of(cursor, limit));
    }

    @Override
    public DatasetDto getDataset(UUID id) {
        return view.get(Account.caller().id(), id);
    }

    @Override
    public void deleteDataset(UUID id) {
        datasets.delete(Account.caller().id(), id);
    }

    @Override
    public ExampleListDto listExamples() {
        return new ExampleListDto(
                Example.all().stream().map(DatasetsController::describe).toList());
    }

    @Override
    public DatasetDto loadExample(String key) {
        Example example = Example.all().stream()
                .filter(candidate -> candidate.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("example"));
        return store(example.name(), example.read());
    }

    private DatasetDto upload(InputStream in, @Nullable String name, boolean isText) throws IOException {
        try (UploadQueue.Permit permit = uploads.enter()) {
            SequenceFile file =
                    isText ? SequenceFiles.readText(in, permit::grow) : SequenceFiles.read(in, permit::grow);
            return store(name == null ? defaultName(file) : name, file);
        } catch (FormatException.TooLarge e) {
            throw new Problem(ErrorCode.TOO_LARGE, e);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_FILE, e);
        }
    }

    private DatasetDto store(String name, SequenceFile file) {
        UUID owner = Account.caller().id();
        return view.get(owner, datasets.add(owner, name, file));
    }

    private static String defaultName(SequenceFile file) {
        String first = file.records().getFirst().name();
        return PlainText.isName(first) ? first : "Unnamed dataset";
    }

    private static ExampleDto describe(Example example) {
        int length = example.read().records().getFirst().symbols().length;
        return new ExampleDto(example.key(), example.name(), length, example.credit());
    }
}
