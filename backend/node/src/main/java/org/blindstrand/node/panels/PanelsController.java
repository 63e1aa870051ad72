package org.blindstrand.node.panels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.PanelFiles;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.PanelDto;
import org.blindstrand.node.api.PanelListDto;
import org.blindstrand.node.api.PanelsApi;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PanelsController implements PanelsApi {
    /** A file of 64 MiB takes several times that while it is read. */
    private final Semaphore reading = new Semaphore(1, true);

    private final Panels panels;
    private final Audit audit;

    PanelsController(Panels panels, Audit audit) {
        this.panels = panels;
        this.audit = audit;
    }

    @Override
    public PanelDto uploadPanel(String kind, Resource body, @Nullable String name) {
        Panel.Kind asked = Stream.of(Panel.Kind.values())
                .filter(known -> known.toString().equals(kind))
                .findFirst()
                .orElseThrow(() -> Problem.invalidRequest("`kind` must be `reference`, `mask`, `sites` or `loci`."));
        String given = name == null || name.isBlank() ? "Unnamed " + kind : PlainText.requireName(name);
        Panels.Entry entry = panels.add(Account.caller().id(), given, read(asked, body));
        audit.record(Account.caller().name(), "panel.added", entry.id(), entry.kind());
        return describe(entry);
    }

    @Override
    public PanelListDto listPanels() {
        return new PanelListDto(panels.list(Account.caller().id()).stream()
                .map(PanelsController::describe)
                .toList());
    }

    @Override
    public PanelDto getPanel(String panel) {
        return describe(panels.entry(Account.caller().id(), panel));
    }

    @Override
    public String getPanelContent(String panel) {
        return new String(panels.content(Account.caller().id(), panel).bytes(), UTF_8);
    }

    @Override
    public void deletePanel(String panel) {
        panels.delete(Account.caller().id(), panel);
    }

    private Panel read(Panel.Kind kind, Resource body) {
        try (InputStream in = body.getInputStream()) {
            if (!reading.tryAcquire(1, TimeUnit.MINUTES)) {
                throw new Problem(
                        ErrorCode.UPLOADS_BUSY,
                        "The node is busy with another panel. Nothing was stored; try again shortly.");
            }
            try {
                return PanelFiles.read(kind, in);
            } finally {
                reading.release();
            }
        } catch (FormatException.TooLarge e) {
            throw new Problem(ErrorCode.TOO_LARGE, e);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_FILE, e);
        } catch (IOException | InterruptedException _) {
            throw Problem.invalidRequest("The upload broke off. Nothing was stored.");
        }
    }

    private static PanelDto describe(Panels.Entry entry) {
        return new PanelDto(entry.id(), entry.kind(), entry.name(), entry.size(), entry.createdAt());
    }
}
