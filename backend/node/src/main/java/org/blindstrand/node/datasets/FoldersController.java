package org.blindstrand.node.datasets;

import org.blindstrand.formats.archives.FolderChoice;
import org.blindstrand.node.api.FolderChoiceDto;
import org.blindstrand.node.api.FolderListingDto;
import org.blindstrand.node.api.FoldersApi;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.springframework.web.bind.annotation.RestController;

@RestController
class FoldersController implements FoldersApi {
    @Override
    public FolderChoiceDto chooseFiles(FolderListingDto body) {
        if (body.getPaths().stream().anyMatch(path -> path == null || !path.contains("/"))) {
            throw Problem.invalidField("paths", "Each path must start with its folder and a slash.");
        }
        return Json.convert(FolderChoice.among(body.getPaths()), FolderChoiceDto.class);
    }
}
