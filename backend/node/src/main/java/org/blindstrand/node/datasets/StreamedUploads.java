package org.blindstrand.node.datasets;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.InputStreamResource;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.ResourceHttpMessageConverter;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Hands an upload to its route as a stream. Spring would first copy a {@link Resource} into memory, whole. */
@Configuration(proxyBeanMethods = false)
class StreamedUploads implements WebMvcConfigurer {
    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.addCustomConverter(new ResourceHttpMessageConverter() {
            @Override
            protected Resource readInternal(Class<? extends Resource> type, HttpInputMessage body) throws IOException {
                return new InputStreamResource(body.getBody());
            }

            @Override
            public boolean canWrite(Class<?> type, @Nullable MediaType mediaType) {
                return false;
            }
        });
    }
}
