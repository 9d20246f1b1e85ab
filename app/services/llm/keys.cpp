// SPDX-License-Identifier: MIT
#include "app/services/llm/keys.h"

#include "app/services/application.h"

#include <QCoreApplication>

#ifdef NETDOJO_HAS_KEYCHAIN
#include <qt6keychain/keychain.h>
#endif

#include <future>
#include <mutex>

namespace netdojo {
namespace {

std::mutex keyMutex;
std::map<std::string, std::string> keysInMemory;

enum class KeychainRequest : std::uint8_t { Read, Write, Remove };

/// The key that was read, or an empty one after a change. Nothing if the keychain failed.
std::optional<std::string> askKeychain([[maybe_unused]] KeychainRequest request,
                                       [[maybe_unused]] const std::string& origin,
                                       [[maybe_unused]] const std::string& key, [[maybe_unused]] const Control& control)
{
#ifdef NETDOJO_HAS_KEYCHAIN
    auto promise = std::make_shared<std::promise<std::optional<std::string>>>();
    auto answer = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
        const QString service = QCoreApplication::applicationName();
        QKeychain::Job* job = nullptr;
        if (request == KeychainRequest::Read) {
            job = new QKeychain::ReadPasswordJob(service);
        } else if (request == KeychainRequest::Remove) {
            job = new QKeychain::DeletePasswordJob(service);
        } else {
            auto* writer = new QKeychain::WritePasswordJob(service);
            writer->setTextData(qstr(key));
            job = writer;
        }
        job->setKey(qstr(origin));
        job->setInsecureFallback(false);
        QObject::connect(job, &QKeychain::Job::finished, job, [promise](QKeychain::Job* done) {
            const auto* reader = qobject_cast<QKeychain::ReadPasswordJob*>(done);
            promise->set_value(done->error() == QKeychain::NoError
                                   ? std::optional(reader ? reader->textData().toStdString() : "")
                                   : std::nullopt);
        });
        job->start();
    });

    // Long enough to type the keychain's password.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!control.stopped() && std::chrono::steady_clock::now() < deadline) {
        if (answer.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready) {
            return answer.get();
        }
    }
#endif
    return std::nullopt;
}

} // namespace

std::string keyFromVariables(const TierSettings& tier, const Variables& variables)
{
    const auto value = [&](const char* name) { return variables.contains(name) ? variables.at(name) : ""; };
    const auto isAt = [&](std::string_view url) {
        try {
            return TierSettings{tier.kind, TierSettings::normaliseUrl(tier.kind, url)}.origin() == tier.origin();
        } catch (const InputError&) {
            return false;
        }
    };
    if (tier.kind == TierKind::Ollama) {
        const std::string url = value("OLLAMA_BASE_URL");
        return isAt(url.empty() ? "https://ollama.com" : url) ? value("OLLAMA_API_KEY") : "";
    }
    if (isAt(value("API_BASE_URL"))) {
        return value("API_KEY").empty() ? value("HF_TOKEN") : value("API_KEY");
    }
    return isAt("https://router.huggingface.co") ? value("HF_TOKEN") : "";
}

std::string storedKey(const std::string& origin, const Control& control)
{
    {
        const std::scoped_lock lock(keyMutex);
        if (const auto found = keysInMemory.find(origin); found != keysInMemory.end()) {
            return found->second;
        }
    }
    return askKeychain(KeychainRequest::Read, origin, {}, control).value_or("");
}

bool storeKey(const std::string& origin, const std::string& key, const Control& control)
{
    checkKey(key);
    {
        const std::scoped_lock lock(keyMutex);
        keysInMemory[origin] = key;
    }
    return askKeychain(key.empty() ? KeychainRequest::Remove : KeychainRequest::Write, origin, key, control)
        .has_value();
}

void checkKey(std::string_view key)
{
    if (std::ranges::any_of(key, [](char letter) { return letter <= ' ' || letter > '~'; })) {
        throw InputError(tr("The API key holds a space, a line break or another character that no key has."));
    }
}

std::string withoutKeys(std::string text, const Strings& keys)
{
    constexpr std::size_t kShortestSecret = 4;
    for (const auto& key : keys) {
        if (key.size() < kShortestSecret) {
            continue;
        }
        const QByteArray plain = QByteArray::fromStdString(key);
        QByteArray cleaned = QByteArray::fromStdString(text);
        for (const QByteArray& spelling : {plain, plain.toPercentEncoding(), QByteArray(plain).replace('/', "\\/"),
                                           plain.toBase64(QByteArray::OmitTrailingEquals)}) {
            cleaned.replace(spelling, "[key]");
        }
        text = cleaned.toStdString();
    }
    return text;
}

} // namespace netdojo
