package org.blindstrand.containers;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.dockerjava.api.model.Capability;
import com.github.dockerjava.api.model.ContainerNetwork;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.Network;
import org.testcontainers.containers.wait.strategy.Wait;

/** The product's image, with a read-only root and no capabilities. It has started once its own health check passes. */
final class ImageContainer extends GenericContainer<ImageContainer> {
    static final int PORT = 8080;

    ImageContainer(Network network, String host) {
        super(Engine.IMAGE);
        withImagePullPolicy(_ -> false);
        withNetwork(network);
        withNetworkAliases(host);
        withExposedPorts(PORT);
        withTmpFs(Map.of("/tmp", ""));
        withCreateContainerCmdModifier(create -> create.getHostConfig()
                .withReadonlyRootfs(true)
                .withCapDrop(Capability.ALL)
                .withSecurityOpts(List.of("no-new-privileges"))
                .withInit(true)
                .withMemory(1L << 30));
        waitingFor(Wait.forHealthcheck().withStartupTimeout(Duration.ofMinutes(3)));
    }

    /** Returns what the command printed. It must succeed. */
    String run(String... command) throws IOException, InterruptedException {
        ExecResult result = execInContainer(command);
        assertThat(result.getExitCode()).as(result.getStderr()).isZero();
        return result.getStdout().strip();
    }

    void join(Network network, String host) {
        getDockerClient()
                .connectToNetworkCmd()
                .withContainerId(getContainerId())
                .withNetworkId(network.getId())
                .withContainerNetwork(new ContainerNetwork().withAliases(host))
                .exec();
    }

    /** By address, so that a name that does not resolve cannot pass for a closed network. */
    boolean reaches(ImageContainer other, Network where) throws IOException, InterruptedException {
        String address = other.getCurrentContainerInfo().getNetworkSettings().getNetworks().values().stream()
                .filter(network -> where.getId().equals(network.getNetworkID()))
                .findFirst()
                .orElseThrow()
                .getIpAddress();
        return execInContainer("timeout", "4", "bash", "-c", ": </dev/tcp/" + address + "/" + PORT)
                        .getExitCode()
                == 0;
    }
}
