package org.blindstrand.node.guests;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.Problem;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the guests' page, but only on a node that helps. */
@Configuration(proxyBeanMethods = false)
record GuestPage(Policy policy) implements WebMvcConfigurer, HandlerInterceptor {

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addRedirectViewController("/guest", "/guest/");
        registry.addViewController("/guest/").setViewName("forward:/guest/index.html");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/guest/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException {
        try {
            policy.requireHelping();
            return true;
        } catch (Problem problem) {
            problem.writeTo(response);
            return false;
        }
    }
}
