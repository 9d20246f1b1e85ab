// SPDX-License-Identifier: MIT
#include "core/grading/comparison.h"
#include "core/grading/marks.h"
#include "core/sim/random.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class StatisticsTest : public QObject
{
    Q_OBJECT

    static Results resultsOf(const std::vector<double>& scores, Seed firstSeed = 1)
    {
        Results results;
        for (const double score : scores) {
            results.seeds.push_back({firstSeed++, score});
        }
        return results;
    }

    static Difference differenceOf(const Results& first, const Results& second)
    {
        return compareScores(std::array{ResultPair{&first, &second}});
    }

private Q_SLOTS:
    void studentsQuantilesMatchTheTables()
    {
        for (const auto& [degrees, value] :
             {std::pair(1U, 12.706), {9U, 2.262}, {10U, 2.228}, {19U, 2.093}, {120U, 1.980}}) {
            VERIFY_NEAR(studentQuantile(degrees), value, 5e-4);
        }
    }

    void oneSeedClaimsNoInterval()
    {
        QVERIFY(!resultsOf({0.5}).score().interval);
        QVERIFY(!differenceOf(resultsOf({0.9}), resultsOf({0.1})).isClear());
    }

    void robustSummariesAreRightByHand()
    {
        QCOMPARE(interquartileMean({100, 1, 2, 3, 4, 5, 6, -100}), 3.5);
        QCOMPARE(interquartileMean({7}), 7.0);
        QCOMPARE(probabilityOfImprovement(std::array{1.0, 2.0}, {2, 0}), 0.625);
    }

    void onlyEqualSeedsArePaired()
    {
        const Results ahead = resultsOf({0.11, 0.52, 0.91, 0.32});
        const Difference paired = differenceOf(ahead, resultsOf({0.1, 0.5, 0.9, 0.3}));
        QVERIFY(paired.paired && paired.isClear());
        QCOMPARE(paired.wins, 4U);
        const Difference shifted = differenceOf(ahead, resultsOf({0.1, 0.5, 0.9, 0.3}, 2));
        QVERIFY(!shifted.paired && !shifted.isClear());
    }

    void aTaskPlayedTwiceIsNotTwiceTheEvidence()
    {
        const Results first = resultsOf({0.3, 0.5, 0.9, 0.2});
        const Results second = resultsOf({0.1, 0.6, 0.7, 0.1});
        const ResultPair pair{&first, &second};
        QVERIFY(compareScores(std::array{pair, pair}).estimate.interval ==
                differenceOf(first, second).estimate.interval);
    }

    void intervalsCoverTheTruthAtTwentySeeds()
    {
        constexpr std::size_t kTrials = 1500;
        constexpr std::size_t kSeeds = 20;
        const TaskPtr task = loadTask("medium", {"ticks=60"});
        const auto heuristic = grade(*task, "heuristic", kTrials * kSeeds).scores();
        const auto coin = grade(*task, "coin:0.4", kTrials * kSeeds).scores();
        const auto otherCoin = grade(*task, "coin:0.4000001", (kTrials + 1) * kSeeds).scores();
        const double trueScore = estimateMean(heuristic).mean;
        const double trueGap = trueScore - estimateMean(coin).mean;

        std::array<double, 4> shares{};
        for (std::size_t trial = 0; trial < kTrials; ++trial) {
            const auto sample = [&](const std::vector<double>& all, std::size_t shift = 0, Seed firstSeed = 1) {
                const auto part = std::span(all).subspan((trial + shift) * kSeeds, kSeeds);
                return resultsOf({part.begin(), part.end()}, firstSeed);
            };
            const std::array outcomes{
                sample(heuristic).score().interval.value_or(Interval()).contains(trueScore),
                differenceOf(sample(heuristic), sample(coin)).estimate.interval.value_or(Interval()).contains(trueGap),
                differenceOf(sample(heuristic), sample(otherCoin, 1, 100))
                    .estimate.interval.value_or(Interval())
                    .contains(trueGap),
                differenceOf(sample(coin), sample(otherCoin, 1)).isClear(),
            };
            std::ranges::transform(shares, outcomes, shares.begin(),
                                   [](double share, bool hit) { return share + (hit ? 1.0 / kTrials : 0); });
        }
        qInfo("coverage: score %.3f, paired %.3f, unpaired %.3f; equals called different %.3f", shares[0], shares[1],
              shares[2], shares[3]);
        for (const double coverage : std::span(shares).first(3)) {
            VERIFY_NEAR(coverage, 0.95, 0.02);
        }
        QVERIFY(shares[3] <= 0.07);
    }

    void theMarksAreTheBestBlindPolicyAndTheOracle()
    {
        const TaskPtr task = loadTask("hard");
        const Marks marks = measureMarks(*task, seedRange(1, 20), 2, {}).value_or(Marks());
        QCOMPARE(marks.oracle, grade(*task, "oracle", 20).score().mean);
        QCOMPARE(marks.blind, grade(*task, "always:QUARANTINE", 20).score().mean);
        QVERIFY(marks.blind > grade(*task, "block-all", 20).score().mean);
    }
};

NETDOJO_SUITE(StatisticsTest)

} // namespace netdojo::test

#include "statistics_test.moc"
