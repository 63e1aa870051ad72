package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.List;

/** A VCF file, or a set of PLINK's files, whose samples are known and whose rows are still to be read. */
interface CallSource {
    List<String> samples();

    void readInto(CohortBuilder.Part cohort) throws IOException;
}
