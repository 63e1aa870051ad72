package org.blindstrand.cli.doctor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.blindstrand.cli.Output;
import org.blindstrand.node.NodeApplication;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** A node's settings, read and checked by the node's own classes. Nothing else of the node starts. */
@ConfigurationPropertiesScan(basePackageClasses = NodeApplication.class)
final class NodeSettings {
    private static final String SUBJECT = "settings";

    private NodeSettings() {}

    /** Empty if any setting is refused, since the other checks depend on them. */
    static Optional<ConfigurableApplicationContext> load(Map<String, Object> options, CheckPrinter findings) {
        ConfigurableApplicationContext context;
        try {
            context = start(options);
        } catch (RuntimeException e) {
            findings.problem(SUBJECT, explain(e));
            return Optional.empty();
        }
        for (String group : context.getBeanNamesForAnnotation(ConfigurationProperties.class)) {
            try {
                context.getBean(group);
            } catch (RuntimeException e) {
                findings.problem(SUBJECT, explain(e));
            }
        }
        if (findings.anyProblem()) {
            context.close();
            return Optional.empty();
        }
        findings.ok(SUBJECT, "The node is called " + context.getEnvironment().getProperty("blindstrand.name") + ".");
        return Optional.of(context);
    }

    private static ConfigurableApplicationContext start(Map<String, Object> options) {
        Map<String, Object> properties = new HashMap<>(options);
        properties.put("logging.threshold.console", "off");
        // A running node gets this property from its web server, which is not started here.
        properties.put("local.server.port", "${server.port}");
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("options", properties));
        var application = new SpringApplication(NodeSettings.class);
        application.setEnvironment(environment);
        application.setWebApplicationType(WebApplicationType.NONE);
        application.setLazyInitialization(true);
        application.setRegisterShutdownHook(false);
        return application.run();
    }

    private static String explain(RuntimeException failure) {
        String cause = Output.describe(NestedExceptionUtils.getMostSpecificCause(failure));
        return failure.getCause() instanceof BindException refused && !cause.startsWith("blindstrand.")
                ? refused.getName() + ": " + cause
                : cause;
    }
}
