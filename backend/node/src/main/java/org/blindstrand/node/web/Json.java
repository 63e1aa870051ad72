package org.blindstrand.node.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.ReadOptions;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.lang.Contract;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.annotation.EnumNaming;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The node's one JSON dialect. It reads strictly, as a misspelt or doubled field must never pass for a default. */
@Configuration(proxyBeanMethods = false)
public class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(MapperFeature.DETECT_PARAMETER_NAMES)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .addMixIn(Role.class, LowerCase.class)
            .addMixIn(ReadOptions.Samples.class, LowerCase.class)
            .addMixIn(Finding.Severity.class, LowerCase.class)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    /** The other modules know no JSON, so their enums get their spelling here. */
    @EnumNaming(EnumNamingStrategies.LowerCaseStrategy.class)
    private interface LowerCase {}

    /** Copies between a record and the generated class that has the same JSON. */
    @Contract("!null, _ -> !null")
    public static <T> @Nullable T convert(@Nullable Object value, Class<T> type) {
        return MAPPER.convertValue(value, type);
    }

    /** For requests and replies. A result in a request can be too large to read in the usual way. */
    @Bean
    JsonMapper jsonMapper(@Qualifier("largeBodies") JacksonModule readers) {
        return MAPPER.rebuild()
                .addModule(readers)
                .addModule(new SimpleModule().addDeserializer(String.class, new UnicodeStrings()))
                .build();
    }
}
