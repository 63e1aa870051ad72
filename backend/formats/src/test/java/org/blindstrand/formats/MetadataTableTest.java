package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.formats.metadata.DateOrder;
import org.blindstrand.formats.metadata.MetadataColumn;
import org.blindstrand.formats.metadata.MetadataTable;
import org.blindstrand.formats.metadata.MetadataTable.Options;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataTableTest {
    private static final Map<Integer, String> NAMES = Map.of(0, "a", 1, "b", 2, "007", 3, "c.fasta");
    private static final String CLEAN = "date* {0=2021-11-21, 1=2021-04-03}, place {0=Zürich, ZH, 1=}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sample\tdate\tplace\na\t21/11/2021\tZürich, ZH\nb\t03/04/2021\n",
                "\uFEFFsep=;\r\nsample;date;place\r\na;21.11.2021;Zürich, ZH\r\n;;\r\nb;3.4.2021;\r\n",
                "Isolates, week 3\n\nExported:,2024-01-01,\nsample,date,place\na,11/21/2021,\"Zürich,\nZH\"\nb,4/3/2021,",
                "# By hand, twice\nLIMS|date|place\n a |44521|Zu\u0308rich,  ZH\nb|20210403|\n",
                "\"date\",\"place\"\n\"a\",2021-11-21,\"Zürich, ZH\"\n\"b\",2021-04-03,\"\"\n",
                ",date,isolate,place\n0,2021-11-21,a,\"Zürich, ZH\"\n1,2021-04-03,b,\n2,2021-01-01,other,Bern\n",
                "id;date;place\na;2021-11-21;\nb;2021-04-03;\na;21 Nov 2021;Zürich, ZH\n"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) throws IOException {
        assertThat(show(read(text))).isEqualTo(CLEAN);
        assertThat(show(read(text.getBytes(UTF_16), Options.DEFAULT))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2021/3/4                  | 2021-03-04
            2021-03-04T23:30:00-05:00 | 2021-03-04
            3/14/2021 1:05 PM         | 2021-03-14
            3/14/21                   | 2021-03-14
            31.12.98                  | 1998-12-31
            04-Mar-21                 | 2021-03-04
            04MAR2021:00:00:00        | 2021-03-04
            Thursday, March 4th, 2021 | 2021-03-04
            4. März 2021              | 2021-03-04
            1er août 2021             | 2021-08-01
            4 de diciembre de 2021    | 2021-12-04
            04/04/2021                | 2021-04-04
            44259.75                  | 2021-03-04
            Mar-2021                  | 2021-03
            03/2021                   | 2021-03
            2021-03-XX                | 2021-03
            2021-XX-XX                | 2021
            2021.0                    | 2021
            not collected             | ''
            N/A                       | ''
            0000-00-00                | ''
            """)
    void aDateKeepsItsPrecision(String written, String iso) throws IOException {
        assertThat(show(read("name\tCollectionDate\na\t" + written + "\nb\t2020\n")))
                .isEqualTo("CollectionDate* {0=" + iso + ", 1=2020}");
    }

    @Test
    void randomDatesComeBackInEveryUsualSpelling() throws IOException {
        var random = new Random(5);
        Map<Integer, LocalDate> dates = new TreeMap<>();
        IntStream.range(0, 200).forEach(i -> dates.put(i, LocalDate.ofEpochDay(random.nextInt(20_000))));
        Map<Integer, String> names = dates.keySet().stream().collect(Collectors.toMap(i -> i, i -> "s" + i));
        for (String pattern : List.of("dd/MM/yyyy", "M/d/yy", "d.M.yy", "MM-dd-yyyy", "d MMMM yyyy", "MMM d, yyyy")) {
            for (String language : List.of("en", "de", "fr", "es", "it", "pt", "nl", "sv")) {
                var format = DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag(language));
                var text = new StringBuilder("name\tdate\n");
                dates.forEach((i, date) -> text.append("s" + i + "\t" + format.format(date) + "\n"));
                MetadataTable table = read(text.toString().getBytes(UTF_8), Options.DEFAULT, names);

                assertThat(show(table)).as(pattern + " " + language).isEqualTo("date* " + dates);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"03/04/2021, 2021-04-03, 2021-03-04", "03.04.21, 2021-04-03, 2021-03-04"})
    void anAmbiguousDateIsAskedAbout(String written, String dayFirst, String monthFirst) throws IOException {
        byte[] file = ("name,date\nb,2020\na," + written + "\n").getBytes(UTF_8);

        assertThatThrownBy(() -> read(file, Options.DEFAULT))
                .isInstanceOf(FormatException.DateOrderUnknown.class)
                .hasMessageContaining("Line 3, column date: “" + written);
        assertThat(show(read(file, new Options(DateOrder.DAY_FIRST, null)))).contains("0=" + dayFirst);
        assertThat(show(read(file, new Options(DateOrder.MONTH_FIRST, null)))).contains("0=" + monthFirst);
    }

    @Test
    void theOrderFollowsFromAnyRowOrColumnButNotFromWhatMayBeAYear() throws IOException {
        assertThat(show(read("name,date\na,03/04/2021\nother,04/13/2021\n"))).isEqualTo("date* {0=2021-03-04}");
        assertThat(show(read("name,onset,received\na,03/04/2021,13/04/2021\n"))).contains("onset* {0=2021-04-03}");
        assertThatThrownBy(() -> read("name,date\na,21-03-04\n")).isInstanceOf(FormatException.DateOrderUnknown.class);
        assertThatThrownBy(() ->
                        read("name,date\na,13/04/2021\n".getBytes(UTF_8), new Options(DateOrder.MONTH_FIRST, null)))
                .hasMessageContaining("no date if the month comes first");
    }

    @Test
    void numbersAndCodesStayAsTheyWere() throws IOException {
        MetadataTable table = read("""
                name,ST,postcode,case,version,candidate,country,note,formula
                a,2021,44259,2021-03,1.2.10,2019,NA,2021-03-04,'=1+1
                b,1999,10115,2021-04,1.3.11,2020,0049,lost,-
                """);

        assertThat(table.columns()).noneMatch(MetadataColumn::holdsDates);
        assertThat(show(table))
                .contains("{0=44259, 1=10115}", "{0=1.2.10, 1=1.3.11}", "{0=NA, 1=0049}", "{0==1+1, 1=-}");
        assertThat(table.findings()).singleElement().matches(one -> one.text().contains("note was kept as text"));
    }

    @Test
    void namesMayDifferAsToolsAndSpreadsheetsChangeThem() throws IOException {
        MetadataTable table = read("name,x\nA,1\na,2\nB,3\n7,4\nc,5\nd,6\n");

        assertThat(show(table)).isEqualTo("x {0=2, 1=3, 2=4, 3=5}");
        assertThat(table.unmatched()).containsExactly("A", "d");
        assertThat(table.findings()).extracting(Finding::text).contains("Line 5: 7 was taken for 007.");
        assertThat(read("name,x\nab,1\nc,2\n".getBytes(UTF_8), Options.DEFAULT, Map.of(0, "Ab", 1, "aB", 2, "c"))
                        .unmatched())
                .containsExactly("ab");
    }

    @Test
    void theOwnerMayNameTheColumnOfNames() throws IOException {
        byte[] file = "id,contact\na,b\nb,a\n".getBytes(UTF_8);

        assertThat(show(read(file, Options.DEFAULT))).isEqualTo("contact {0=b, 1=a}");
        assertThat(show(read(file, new Options(null, "Contact")))).isEqualTo("id {0=b, 1=a}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,date/a,2021-02-28/b,2021-02-30 | Line 3, column date: “2021-02-30” is no date
            name,date/a,2021/b,Mar-21           | “Mar-21” is no date
            name,date/a,2021/b,2021.5           | “2021.5” is no date
            name,date/a,13.1.2021/b,1.13.2021   | day first in line 2 (“13.1.2021”), and the month first in line 3
            name,x/a,1/b,1/a,2                  | Lines 2 and 4 are both about a, and differ in the column x
            name,Place,place/a,1,2              | Two columns have the title place
            a,Bern/b,Basel                      | begins with the record a
            name,x/q,1                          | Its column name begins with “q”
            name,x/a,1,2/b,1                    | Line 3: the row has 2 cells
            name,x                              | no row below its header
            >a/ACGT                             | no table of metadata
            """)
    void aFaultIsNamedWithItsPlace(String lines, String message) {
        assertThatThrownBy(() -> show(read(lines.replace('/', '\n') + "\n")))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTablePastALimitIsRefused() {
        String wide = IntStream.range(0, 201).mapToObj(i -> ",date " + i).collect(Collectors.joining());

        assertThatThrownBy(() -> read("name" + wide + "\na" + ",x".repeat(201))).hasMessageContaining("200 columns");
        assertThatThrownBy(() -> read("name,x\na," + "y".repeat(1001))).hasMessageContaining("1,000 characters");
    }

    @Test
    void aSpreadsheetsDatesNeedNoQuestion() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "test", null)) {
            Worksheet sheet = book.newWorksheet("Isolates");
            sheet.value(0, 0, "Listeria, week 3");
            sheet.value(2, 0, "Probe");
            sheet.value(2, 1, "Entnahme");
            for (int row = 3; row <= 4; row++) {
                sheet.value(row, 0, row == 3 ? "a" : "b");
                sheet.value(row, 1, LocalDate.of(2021, 3, 1));
                sheet.style(row, 1).format(row == 3 ? "dd/mm/yyyy" : "mmm-yy").set();
            }
        }

        assertThat(show(read(bytes.toByteArray(), Options.DEFAULT))).isEqualTo("Entnahme* {0=2021-03-01, 1=2021-03}");
    }

    @Test
    void anAlleleTableBringsItsOtherColumnsAndIsNeverRefusedForThem() throws IOException {
        String loci = IntStream.range(100, 400).mapToObj(i -> "\tlmo" + i).collect(Collectors.joining());
        String calls = "\t1".repeat(300) + "\n";
        String file = "isolate\tsource\tdate\tempty" + loci + "\na\t\t03/04/2021\t" + calls + "b\tmilk\t2020\t" + calls;

        Listing listing = stream(file);

        assertThat(listing.metadata())
                .extracting(column -> column.title() + " " + column.value(0) + "," + column.value(1))
                .containsExactlyInAnyOrder("source ,milk", "date ,2020");
        assertThat(listing.findings())
                .filteredOn(finding -> finding.code().equals("dates-unread"))
                .singleElement()
                .matches(finding -> !finding.text().contains("03/04"));
        assertThat(show(read(file.getBytes(UTF_8), new Options(DateOrder.DAY_FIRST, null))))
                .isEqualTo("source {0=, 1=milk}, date* {0=2021-04-03, 1=2020}, empty {0=, 1=}");
        assertThat(stream(file.replace("milk", "x".repeat(1001))).findings())
                .extracting(Finding::code)
                .contains("metadata-not-kept");
    }

    @Test
    void aReportOfMlstBringsItsSchemeAndType() throws IOException {
        assertThat(stream("a.fa\tsaureus\t239\tarcC(2)\taroE(3)\tglpF(1)\tgmk(1)\tpta(4)\n")
                        .metadata())
                .extracting(column -> column.title() + " " + column.value(0))
                .containsExactly("scheme saureus", "ST 239");
    }

    private static Listing stream(String file) throws IOException {
        return SequenceFiles.stream(
                new ByteArrayInputStream(file.getBytes(UTF_8)),
                ReadOptions.DEFAULT,
                Intake.TEMPORARY,
                _ -> {},
                _ -> {});
    }

    private static MetadataTable read(String text) throws IOException {
        return read(text.getBytes(UTF_8), Options.DEFAULT);
    }

    private static MetadataTable read(byte[] file, Options options) throws IOException {
        return read(file, options, NAMES);
    }

    private static MetadataTable read(byte[] file, Options options, Map<Integer, String> names) throws IOException {
        return new MetadataTable(
                MetadataFiles.read(new ByteArrayInputStream(file), Intake.TEMPORARY, _ -> {}),
                names,
                options,
                _ -> false);
    }

    /** A star marks a column of dates. */
    private static String show(MetadataTable table) {
        List<String> columns = new ArrayList<>();
        for (MetadataColumn column : table.columns()) {
            columns.add(column.title() + (column.holdsDates() ? "* " : " ") + new TreeMap<>(table.valuesOf(column)));
        }
        return String.join(", ", columns);
    }
}
