package org.blindstrand.node.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import org.blindstrand.node.web.Problem;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.webjars.WebJarVersionLocator;

/** The API's spec, and Swagger UI to browse it. Every file comes from the jar. */
@RestController
class DocsController {
    private final WebJarVersionLocator webJars = new WebJarVersionLocator();

    @GetMapping({"/docs", "/docs/"})
    ResponseEntity<Resource> page() {
        return serve("docs/index.html", "html");
    }

    @GetMapping("/docs/{file}")
    ResponseEntity<Resource> file(@PathVariable String file) {
        return switch (file) {
            // A browser shows plain text, where it would download YAML.
            case "openapi.yaml" -> serve("docs/openapi.yaml", "plain");
            case "start.js" -> serve("docs/start.js", "javascript");
            case "swagger-ui-bundle.js" -> serve(swaggerUi(file), "javascript");
            case "swagger-ui.css" -> serve(swaggerUi(file), "css");
            default -> throw Problem.notFound("route");
        };
    }

    private String swaggerUi(String file) {
        return Objects.requireNonNull(webJars.fullPath("swagger-ui", file));
    }

    private static ResponseEntity<Resource> serve(String path, String textType) {
        return ResponseEntity.ok()
                .contentType(new MediaType("text", textType, UTF_8))
                .header("Content-Disposition", "inline")
                .body(new ClassPathResource(path));
    }
}
