package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.DatasetsApi;
import org.blindstrand.node.api.ExampleDto;
import org.blindstrand.node.api.ExampleListDto;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DatasetsController implements DatasetsApi {
    private final Uploads uploads;
    private final Datasets datasets;
    private final DatasetView view;

    DatasetsController(Uploads uploads, Datasets datasets, DatasetView view) {
        this.uploads = uploads;
        this.datasets = datasets;
        this.view = view;
    }

    @Override
    public DatasetDto uploadDataset(Resource body, @Nullable String name, @Nullable String format, @Nullable String absent) {
        if (format != null && !format.equals("text")) {
            throw Problem.invalidRequest("`format` must be `text`, or be left out.");
        }
        String givenName = name == null || name.isBlank() ? null : PlainText.requireName(name);
        try (InputStream in = body.getInputStream()) {
            return getDataset(uploads.add(Account.caller().id(), givenName, in, format != null));
        } catch (IOException e) {
            throw brokeOff();
        }
    }

    @Override
    public DatasetDto appendRecords(UUID id, Resource body) {
        try (InputStream in = body.getInputStream()) {
            uploads.append(Account.caller().id(), id, in);
            return getDataset(id);
        } catch (IOException e) {
            throw brokeOff();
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
        try (InputStream in = example.open()) {
            return getDataset(uploads.add(Account.caller().id(), example.name(), in, false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Problem brokeOff() {
        return Problem.invalidRequest("The upload broke off. Nothing was stored.");
    }

    private static ExampleDto describe(Example example) {
        int length = example.read().records().getFirst().symbols().length;
        return new ExampleDto(example.key(), example.name(), length, example.credit());
    }
}
