// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/flows/csv_rows.h"
#include "core/flows/imports.h"
#include "core/sim/random.h"
#include "tests/support/command_line.h"
#include "tests/support/logs.h"
#include "tests/support/playing.h"

#include <QRegularExpression>

#include <zlib.h>

namespace netdojo::test {

/// Files as people really save them, and files that are not logs.
class LogFilesTest : public QObject
{
    Q_OBJECT

    static std::string replaced(const std::string& text, const char* pattern, const char* with)
    {
        return qstr(text).replace(QRegularExpression(pattern), with).toStdString();
    }

    static std::string gzipped(const Home& home, const std::string& text, int repeats = 1)
    {
        gzFile file = gzopen(home.path("packed.gz").c_str(), "wb");
        for (int copy = 0; copy < repeats; ++copy) {
            gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
        }
        gzclose(file);
        return home.read("packed.gz");
    }

private Q_SLOTS:
    // Whole lines take a faster path than single bytes do.
    void cellsDoNotDependOnHowTheTextArrives()
    {
        struct Sink {
            std::string seen;

            void cell(std::string_view text) { seen.append(text) += '|'; }
            void endRow() { seen += '/'; }
        };
        constexpr std::string_view kLetters = "abc1,,,\t\t  \n\n\r\"";
        for (Seed seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            std::string text(40, ' ');
            std::ranges::generate(text, [&] { return kLetters[random.below(kLetters.size())]; });
            const auto cellsIn = [&](std::size_t step) {
                flows::CsvRows rows(seed % 2 == 0 ? ',' : '\t', seed % 3 > 0);
                Sink sink;
                for (std::size_t start = 0; start < text.size(); start += step) {
                    rows.feed(std::string_view(text).substr(start, step), sink);
                }
                rows.finish(sink);
                return sink.seen;
            };
            QCOMPARE(cellsIn(text.size()), cellsIn(1));
            QCOMPARE(cellsIn(13), cellsIn(1));
        }
    }
    void ordinaryVariantsLoadTheSame()
    {
        const Home home;
        const std::string clean = madeUpLog(200);
        Strings lines = split(clean, '\n');
        std::reverse(lines.begin() + 1, lines.end());
        const Strings variants{
            replaced(replaced(clean, ",", ";"), R"((;\d+)\.(\d\d;))", "\\1,\\2"),
            replaced(replaced(clean, ",", "\t"), "(\t\\d+)\\.(\\d\\d\t)", "\\1,\\2"),
            replaced(clean, "([^,\n]+)", R"("\1")"),
            "Flows of \"Sunday,,,\n\n" + clean,
            "sep=,\n" + replaced(clean, "\n", "\n\n,,,\n"),
            replaced(clean, "\n", "\r\n"),
            replaced(clean, "\n", "\r"),
            replaced(clean, ",", " , "),
            lowered(clean),
            qstr(clean).toUpper().toStdString(),
            replaced(clean, "2021-03-14", "14/03/2021"),
            replaced(clean, "2021-03-14", "14.3.21"),
            replaced(clean, "2021-03-14", "14-Mar-2021"),
            replaced(clean, "2021-03-14 00(:..:..)", "3/14/2021 12\\1 AM"),
            replaced(clean, "2021-03-14 00(:..:..)", R"("March 13, 2021 22\1-02:00")"),
            clean + "Total,,,,1200,,99,9,9,9,9,9,\n",
            replaced(clean, "Label\n", "Label\n,,,,,UTC,µs,-,-,bytes,bytes,µs,\n"),
            join(lines, "\n"),
            gzipped(home, clean),
        };
        const std::string expected = ReadLogs(home, {clean}).info.hash;
        for (const auto& variant : variants) {
            QVERIFY2(ReadLogs(home, {variant}).info.hash == expected, variant.substr(0, 400).c_str());
        }
        QVERIFY(ReadLogs(home, {madeUpLog(201)}).info.hash != expected);
    }

    void whatIsAmbiguousOrNoLogGetsAdviceAndLeavesNothing()
    {
        const Home home;
        const std::string clean = madeUpLog(300);
        const std::string header = "Timestamp,Flow Duration,Tot Fwd Pkts,Tot Bwd Pkts\n";
        const std::vector<std::pair<std::string, std::string>> cases{
            {"\xd4\xc3\xb2\xa1\x02", "packet capture"},
            {"PK\x03\x04rest", "Save the sheet as CSV"},
            {std::string("\xff\xfeT\0", 4), "UTF-8"},
            {"", "empty"},
            {header, "no flow under it"},
            {clean.substr(0, clean.size() - 30), "cut off"},
            {gzipped(home, clean).substr(0, 2000), "gzip stream is cut off"},
            {"{\"ts\":1,\"id.resp_p\":1,\"orig_pkts\":1}\n{\"ts\":2,\"id.re", "cut off"},
            {"[\n {\n  \"ts\": 1\n }\n]\n", "JSON lines"},
            {"name,age\nx,3\n", "--map"},
            {replaced(clean, "Flow Duration", "Other"), "lacks these columns: Flow Duration"},
            {clean + std::string(3'000'000, 'x'), "longer than the limit"},
            {std::string(3'000'000, 'x'), "longer than the limit"},
            {gzipped(home, clean) + gzipped(home, std::string(999, ' ') + ",\n", 60'000), "times its size"},
            {header + "1/2/2021 10:00,1,1,1\n2/1/2021 10:00,1,1,1\n", "day first or month first"},
            {header + "2021-01-01 10:00,\"1,234\",1,1\n", "decimal comma or a thousands separator"},
            {replaced(header, ",", ";") + "2021-01-01 10:00;6.889;1;1\n2021-01-01 10:01;0,5;1;1\n",
             "decimal point or a thousands separator"},
            {replaced(header, ",", "\t") + "2021-01-01 10:00\t6.889\t1.234.567\t1\n",
             "decimal point or a thousands separator"},
            {header + "soon,1,1,1\n", "cannot be read as time"},
        };
        for (const auto& [content, advice] : cases) {
            const Finished finished = netdojoCommand({"import", home.write("log.csv", content), "--name", "x"});
            VERIFY_CONTAINS(finished.err, advice);
            QCOMPARE(finished.status, 2);
        }
        QVERIFY(!exists(dataFolder() / "imports"));
    }

    void benignIsReadAsPeopleTypeIt()
    {
        const Home home;
        const ReadLogs log(
            home,
            {"ts;id.resp_p;orig_pkts;duration;label\n1;1;1;1.250;normal.\n2;1;1;2;ＢＥＮＩＧＮ\n3;1;1;3;smurf.\n"});
        QCOMPARE(log.counts(), "3 2 1 0 0");
        QCOMPARE(log.values("duration_ms"), "1250 2000 3000");
    }

    void aStoppedImportLeavesNothing()
    {
        const Home home;
        Control control;
        const Path file = toPath(home.write("log.csv", madeUpLog(6000)));
        QVERIFY(!flows::readLogs({file}, {}, control, [&](double) { control.stop(); }));
        const ReadLogs read(home, {madeUpLog(50)});
        flows::saveImport("x", read.logs, read.info, false, control);
        QVERIFY(std::filesystem::is_empty(dataFolder() / "imports"));
    }

    void anyCsvLoadsThroughAMappingThatIsThenRecognised()
    {
        const Home home;
        const std::string file =
            home.write("own.csv", "when;took;size;verdict\n1/2/2021 10:00;1,5;10;fine\n2/1/2021 10:00;2;20;bad\n");
        Strings arguments{"import",
                          file,
                          "--name",
                          "own",
                          "--json",
                          "--map",
                          "time=When",
                          "--map",
                          "duration=took",
                          "--map",
                          "bytes_sent=size",
                          "--map",
                          "label=verdict",
                          "--duration-unit",
                          "ms",
                          "--date-order",
                          "month-first"};
        VERIFY_CONTAINS(netdojoCommand(arguments).err, "None of the labels is a usual word for benign: bad, fine");
        arguments.insert(arguments.end(), {"--benign", "FINE", "--save-mapping", "mine"});
        const Json first = netdojoCommand(arguments).json();
        QVERIFY(first["benign"] == 1 && first["malicious"] == 1);
        VERIFY_CONTAINS(netdojoCommand({"import", file, "--name", "own"}).err, "already");
        QVERIFY(netdojoCommand({"import", file, "--name", "again", "--json"}).json()["hash"] == first["hash"]);
        QCOMPARE(ReadLogs(home, {home.read("own.csv")}).values("duration_ms"), "1.5 2");

        QCOMPARE(netdojoLine("import --delete --name own").status, 0);
        QCOMPARE(join(flows::importNames()), "again");
        VERIFY_CONTAINS(netdojoCommand({"import", file, "--name", "../x"}).err, "cannot be a name");
    }

    void aDamagedImportIsNamedAsSuch()
    {
        const Home home;
        importLog(home, "x", madeUpLog(100));
        std::string bytes = home.read("imports/x.flows");
        bytes[500] = static_cast<char>(~bytes[500]);
        home.write("imports/x.flows", bytes);
        VERIFY_CONTAINS(refusalOf([] { loadTask("flows/x")->newEpisode(); }), "Import the log again");
        home.write("imports/x.flows", bytes.substr(9));
        VERIFY_CONTAINS(refusalOf([] { loadTask("flows/x"); }), "Import the log again");
    }

    // The file was written by the first release, and is never regenerated.
    void versionOneStillPlays()
    {
        const Home home;
        home.write("imports/old.flows",
                   readFile(toPath(NETDOJO_SOURCE_DIR) / "tests/app/services/stored/import-1.flows"));
        const TaskPtr task = loadTask("flows/old", {"split=all"});
        const Results results = grade(*task, "oracle", task->blocks);
        QCOMPARE(results.tally.decisions(), 60U);
        QCOMPARE(metric(*task, results, "total_malicious") * static_cast<double>(task->blocks), 20);
    }
};

NETDOJO_SUITE(LogFilesTest)

} // namespace netdojo::test

#include "files_test.moc"
