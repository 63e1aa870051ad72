package org.blindstrand.node;

import java.time.Clock;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.web.context.support.StandardServletEnvironment;

/** One lab's node. */
@SpringBootApplication(proxyBeanMethods = false, exclude = UserDetailsServiceAutoConfiguration.class)
@ConfigurationPropertiesScan
@EnableScheduling
public class NodeApplication {
    /** Returns once the node serves requests. The given properties win over the environment and the defaults. */
    public static ConfigurableApplicationContext start(Map<String, Object> properties) {
        return start(properties, Clock.systemUTC());
    }

    /** The clock decides when invitations and sign-in attempts expire. What replicas time together uses the database's. */
    public static ConfigurableApplicationContext start(Map<String, Object> properties, Clock clock) {
        var environment = new StandardServletEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("start", properties));
        var application = new SpringApplication(NodeApplication.class);
        application.setEnvironment(environment);
        application.setLogStartupInfo(false);
        application.addInitializers(context -> context.getBeanFactory().registerSingleton("clock", clock));
        return application.run();
    }
}
