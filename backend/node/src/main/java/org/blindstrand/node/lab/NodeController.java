package org.blindstrand.node.lab;

import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.NodeApi;
import org.springframework.web.bind.annotation.RestController;

@RestController
class NodeController implements NodeApi {
    private final ThisLab lab;

    NodeController(ThisLab lab) {
        this.lab = lab;
    }

    @Override
    public LabDto getNode() {
        return new LabDto(lab.name(), lab.fingerprint().toString());
    }
}
