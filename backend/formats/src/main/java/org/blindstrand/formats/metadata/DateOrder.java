package org.blindstrand.formats.metadata;

/** How to read 03/04/2021. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST
}
