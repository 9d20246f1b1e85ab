// SPDX-License-Identifier: MIT
#include "app/services/llm/model_settings.h"

#include "app/services/application.h"
#include "app/services/runs/run_plan.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QTextStream>
#include <QUrl>

namespace netdojo {
namespace {

constexpr int kModelAgentVersion = 1;
constexpr int kOllamaPort = 11434;
constexpr std::array kVariableNames{"API_BASE_URL",    "MODEL_NAME",   "API_KEY",       "HF_TOKEN",
                                    "OLLAMA_BASE_URL", "OLLAMA_MODEL", "OLLAMA_API_KEY"};

const char* keyOf(TierKind kind)
{
    return kind == TierKind::Endpoint ? "endpoint" : "ollama";
}

/// A bare host means plain HTTP where it can only be nearby, and HTTPS elsewhere.
QUrl withScheme(TierKind kind, const QString& text)
{
    if (text.contains("://")) {
        return {text};
    }
    QUrl url("http://" + (text.startsWith(':') ? "localhost" + text : text));
    const bool nearby = !url.host().contains('.') || !QHostAddress(url.host()).isNull() || url.port() > 0;
    if (url.host() == "ollama.com" || (kind == TierKind::Endpoint && !nearby)) {
        url.setScheme("https");
    } else if (kind == TierKind::Ollama) {
        url.setPort(url.port(kOllamaPort));
    }
    return url;
}

TierSettings readTier(const JsonObject& source, TierKind kind)
{
    source.allowOnly({"url", "model", "extra"});
    TierSettings tier{kind, TierSettings::normaliseUrl(kind, source.text("url")),
                      std::string(trimmed(source.text("model")))};
    if (tier.model.empty()) {
        throw InputError(tr("Name the model to use at {}.", tier.url));
    }
    if (source.has("extra")) {
        tier.extra = source.object("extra").json();
    }
    return tier;
}

void readEnvFile(const std::string& file, Variables& variables)
{
    static const QRegularExpression assignment(
        R"re(^(?:export\s+)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(.*?))(?:\s+#.*)?$)re");
    QTextStream lines(QByteArray::fromStdString(readFile(toPath(file))));
    for (int number = 1; !lines.atEnd(); ++number) {
        const QString line = lines.readLine().trimmed();
        if (const auto match = assignment.match(line); match.hasMatch()) {
            variables[match.captured(1).toUpper().toStdString()] =
                (match.captured(2) + match.captured(3) + match.captured(4)).toStdString();
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            // The line itself may hold a key, so it is not quoted.
            throw InputError(tr("Line {} is not of the form NAME=VALUE.", number));
        }
    }
}

} // namespace

std::string TierSettings::normaliseUrl(TierKind kind, std::string_view text)
{
    QUrl url = withScheme(kind, qstr(trimmed(text)));
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        throw InputError(tr("The server's address must look like https://example.org/v1 or localhost:11434."));
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        throw InputError(tr("The server's address must not hold a password or a query, because addresses are stored "
                            "with results. Give the key separately."));
    }
    if (url.host() == "0.0.0.0" || url.host() == "::") {
        url.setHost("localhost");
    }
    static const QRegularExpression endpointTail("(/chat/completions)?/*$");
    static const QRegularExpression ollamaTail("(/v1(/chat/completions)?|/api(/chat)?)?/*$");
    const QString path = url.path().remove(kind == TierKind::Endpoint ? endpointTail : ollamaTail);
    url.setPath(kind == TierKind::Endpoint && path.isEmpty() ? "/v1" : path);
    return url.toString(QUrl::FullyEncoded).toStdString();
}

std::string TierSettings::source() const
{
    return kind == TierKind::Endpoint ? "primary" : "ollama";
}

std::string TierSettings::origin() const
{
    QUrl address(qstr(url));
    address.setPort(address.port(address.scheme() == "https" ? 443 : 80));
    return address.toString(QUrl::RemovePath | QUrl::FullyEncoded).toStdString();
}

bool TierSettings::isLoopback() const
{
    const QString host = QUrl(qstr(url)).host();
    return host == "localhost" || QHostAddress(host).isLoopback();
}

bool TierSettings::isRemote() const
{
    // A local Ollama passes these models' prompts on to its cloud.
    return !isLoopback() || model.ends_with(":cloud") || model.ends_with("-cloud");
}

Variables modelVariables(const std::string& envFile)
{
    Variables variables;
    for (const char* name : kVariableNames) {
        if (qEnvironmentVariableIsSet(name)) {
            variables[name] = qEnvironmentVariable(name).trimmed().toStdString();
        }
    }
    if (!envFile.empty()) {
        within(envFile, [&] { readEnvFile(envFile, variables); });
    }
    return variables;
}

ModelSettings ModelSettings::fromVariables(const Variables& variables)
{
    const auto value = [&](const char* name, std::string_view fallback = {}) {
        const auto found = variables.find(name);
        return found == variables.end() || found->second.empty() ? std::string(fallback) : found->second;
    };
    const auto urlIn = [&](const char* name, TierKind kind, std::string_view fallback = {}) {
        return within(name, [&] { return TierSettings::normaliseUrl(kind, value(name, fallback)); });
    };
    ModelSettings settings;
    if (!value("API_BASE_URL").empty()) {
        if (value("MODEL_NAME").empty()) {
            throw InputError(tr("API_BASE_URL is set, so MODEL_NAME must name the model to use there."));
        }
        settings.tiers.push_back({TierKind::Endpoint, urlIn("API_BASE_URL", TierKind::Endpoint), value("MODEL_NAME")});
    }
    if (!sameName(value("OLLAMA_BASE_URL"), "off")) {
        settings.tiers.push_back({TierKind::Ollama, urlIn("OLLAMA_BASE_URL", TierKind::Ollama, kDefaultOllamaUrl),
                                  value("OLLAMA_MODEL", kDefaultOllamaModel)});
    }
    return read(settings.toJson());
}

ModelSettings ModelSettings::read(const Json& document)
{
    const JsonObject root(document);
    root.expectFormat(kModelAgentFormat, kModelAgentVersion);
    root.allowOnly({"format", "version", "endpoint", "ollama", "last_resort", "temperature", "reply_tokens",
                    "deadline_seconds", "retries", "concurrency", "strict", "cache", "max_calls", "max_tokens",
                    "system_template", "user_template"});
    ModelSettings settings;
    for (const TierKind kind : {TierKind::Endpoint, TierKind::Ollama}) {
        if (root.has(keyOf(kind))) {
            settings.tiers.push_back(readTier(root.object(keyOf(kind)), kind));
        }
    }
    if (settings.tiers.empty()) {
        throw InputError(tr("A language-model agent needs an endpoint or Ollama."));
    }
    const auto whole = [&](const char* key, int low, int high, int fallback) {
        return static_cast<int>(
            root.number(key, {static_cast<double>(low), static_cast<double>(high), true}, fallback));
    };
    settings.endsWithHeuristic =
        choose(tr("last resort"), root.text("last_resort", "heuristic"), {"heuristic", "pass"}) == 0;
    settings.temperature = root.number("temperature", {0, 2}, settings.temperature);
    settings.replyTokens = whole("reply_tokens", 1, 100'000, settings.replyTokens);
    settings.deadlineSeconds = root.number("deadline_seconds", {0.1, 3600}, settings.deadlineSeconds);
    settings.retries = whole("retries", 0, 10, settings.retries);
    settings.concurrency = whole("concurrency", 1, kMostConcurrency, settings.concurrency);
    settings.strict = root.flag("strict", false);
    settings.cache = root.flag("cache", false);
    for (const auto& [key, cap] : {std::pair("max_calls", &settings.maxCalls), {"max_tokens", &settings.maxTokens}}) {
        *cap = root.has(key) ? std::optional(whole(key, 0, 2'000'000'000, 0)) : std::nullopt;
    }
    settings.systemTemplate = root.text("system_template", "");
    settings.userTemplate = root.text("user_template", "");
    return settings;
}

Json ModelSettings::toJson() const
{
    Json document = newDocument(kModelAgentFormat, kModelAgentVersion);
    for (const TierSettings& tier : tiers) {
        document[keyOf(tier.kind)] = {{"url", tier.url}, {"model", tier.model}, {"extra", tier.extra}};
    }
    document.update({{"last_resort", endsWithHeuristic ? "heuristic" : "pass"},
                     {"temperature", temperature},
                     {"reply_tokens", replyTokens},
                     {"deadline_seconds", deadlineSeconds},
                     {"retries", retries},
                     {"concurrency", concurrency},
                     {"strict", strict},
                     {"cache", cache},
                     {"max_calls", maxCalls ? Json(*maxCalls) : Json()},
                     {"max_tokens", maxTokens ? Json(*maxTokens) : Json()},
                     {"system_template", systemTemplate},
                     {"user_template", userTemplate}});
    return document;
}

void ModelSettings::apply(const ModelOverrides& overrides)
{
    concurrency = overrides.concurrency.value_or(concurrency);
    deadlineSeconds = overrides.deadlineSeconds.value_or(deadlineSeconds);
    maxCalls = overrides.maxCalls ? overrides.maxCalls : maxCalls;
    maxTokens = overrides.maxTokens ? overrides.maxTokens : maxTokens;
    strict = strict || overrides.strict;
    cache = cache || overrides.cache;
}

} // namespace netdojo
