package org.blindstrand.node.web;

import org.blindstrand.node.api.ComparisonStateDto;
import org.springframework.core.convert.converter.Converter;
import org.springframework.stereotype.Component;

/** Reads a state in a query as the API spells it. Spring would look for the constant's Java name. */
@Component
class StateParameter implements Converter<String, ComparisonStateDto> {
    @Override
    public ComparisonStateDto convert(String text) {
        return ComparisonStateDto.fromValue(text);
    }
}
