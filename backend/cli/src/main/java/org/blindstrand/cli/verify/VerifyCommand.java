package org.blindstrand.cli.verify;

import jakarta.validation.Validation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Output;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.EvidenceDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.receipts.CovertSignatures;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.PlainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;

@Command(name = "verify", description = "Check evidence that a lab cheated in a covert run. It needs no node.")
public final class VerifyCommand implements Callable<Integer> {
    private static final long LARGEST_FILE = 4 << 20;

    @Parameters(paramLabel = "FILE", description = "The evidence, as the victim's node gave it.")
    private Path file = Path.of("");

    @Override
    public Integer call() {
        Output.logWarningsOnly();
        EvidenceDto evidence = read();
        if (evidence.getProtocolVersion() > Plan.PROTOCOL_VERSION) {
            throw new BadInputException(file + " is from version " + evidence.getProtocolVersion()
                    + " of the protocol, and this release has version " + Plan.PROTOCOL_VERSION
                    + ". Use a newer release.");
        }
        if (!convicts(evidence)) {
            System.out.println("Not proved: this shows no cheating by the key that it accuses.");
            return ExitCode.SOFTWARE;
        }
        System.out.printf(
                "Proved: the proposer signed a run that does not follow the protocol.%n  Comparison  %s%n  Cheat       %s%n  Victim      %s%n",
                evidence.getComparisonId(), describe(evidence.getProposer()), describe(evidence.getResponder()));
        return ExitCode.OK;
    }

    private EvidenceDto read() {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw notEvidence("it is too large");
            }
            EvidenceDto evidence = Json.MAPPER.readValue(Files.readAllBytes(file), EvidenceDto.class);
            if (evidence == null) {
                throw notEvidence("it is empty");
            }
            requireEveryField(evidence);
            return evidence;
        } catch (IOException e) {
            throw new BadInputException(Output.describe(e));
        } catch (JacksonException e) {
            throw notEvidence("it is not the JSON that a node gives"
                    + (e.getLocation() == null
                            ? ""
                            : ", at line " + e.getLocation().getLineNr()));
        }
    }

    private void requireEveryField(EvidenceDto evidence) {
        try (var validators = Validation.buildDefaultValidatorFactory()) {
            validators.getValidator().validate(evidence).stream().findFirst().ifPresent(fault -> {
                throw notEvidence(fault.getPropertyPath() + " is missing");
            });
        }
        if (evidence.getProposerLengths().contains(null)
                || evidence.getResponderLengths().contains(null)) {
            throw notEvidence("a length is missing");
        }
    }

    private boolean convicts(EvidenceDto evidence) {
        try {
            Terms terms = Terms.parse(evidence.getTerms().fields());
            var facts = new Facts(
                    evidence.getComparisonId(),
                    Json.convert(evidence.getProposer(), Lab.class),
                    Json.convert(evidence.getResponder(), Lab.class),
                    terms.canonical(),
                    evidence.getProposerLengths(),
                    evidence.getResponderLengths());
            return Plan.of(terms, Pairing.array(facts.proposerLengths()), Pairing.array(facts.responderLengths()))
                    .convicts(Base64.getUrlDecoder().decode(evidence.getProof()), new CovertSignatures(facts, null));
        } catch (IllegalArgumentException e) {
            throw notEvidence(Output.describe(e));
        }
    }

    private BadInputException notEvidence(String cause) {
        return new BadInputException(file + " is not evidence: " + cause + ".");
    }

    /** The signatures cover the key, but not the name that goes with it. */
    private static String describe(LabDto lab) {
        return PlainText.printable("key " + lab.getFingerprint() + ", which the file calls " + lab.getName());
    }
}
