package org.blindstrand.node.lab;

import java.util.Map;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.NodeApi;
import org.springframework.web.bind.annotation.RestController;

@RestController
record NodeController(ThisLab lab) implements NodeApi {

    @Override
    public LabDto getNode() {
        return new LabDto(lab.name(), lab.fingerprint().toString())
                .peerUrl(lab.peerUrl().toString());
    }

    @Override
    public Map<String, Object> describeMetrics() {
        return Terms.describeMetrics();
    }
}
