// SPDX-License-Identifier: MIT
#include "app/server/access.h"

#include "app/services/application.h"
#include "core/base/json.h"

#include <QCryptographicHash>
#include <QUrl>
#include <QUrlQuery>

namespace netdojo::server {
namespace {

/// Digests are compared, so the time taken says nothing about the token.
bool isToken(const std::string& given, const std::string& token)
{
    const auto digest = [](const std::string& text) {
        return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    };
    return digest(given) == digest(token);
}

std::string takeToken(Request& request)
{
    constexpr std::string_view kPathPrefix = "/token/";
    constexpr std::string_view kScheme = "bearer ";
    if (request.path.starts_with(kPathPrefix)) {
        const auto end = std::min(request.path.find('/', kPathPrefix.size()), request.path.size());
        const std::string token =
            std::exchange(request.path, request.path.substr(end)).substr(kPathPrefix.size(), end - kPathPrefix.size());
        return QByteArray::fromPercentEncoding(QByteArray::fromStdString(token)).toStdString();
    }
    const std::string header = headerOf(request, "authorization");
    return lowered(header).starts_with(kScheme) ? header.substr(kScheme.size()) : "";
}

} // namespace

Response errorResponse(unsigned status, const std::string& detail)
{
    return {status, toText({{"detail", detail}})};
}

std::string headerOf(const Request& request, const std::string& name)
{
    const auto found = request.headers.find(name);
    return found == request.headers.end() ? "" : found->second;
}

std::string queryValue(const Request& request, const char* key)
{
    return QUrlQuery(qstr(request.query)).queryItemValue(key, QUrl::FullyDecoded).toStdString();
}

void checkExposure(const Options& options)
{
    if (!isLoopbackAddress(options.host) && options.token.empty() && !options.isPublic) {
        throw InputError(
            tr("Other machines could reach {}. Give --token, or --public to let anyone in.", options.host));
    }
}

std::optional<Response> checkAccess(const Options& options, Request& request)
{
    // A web page can reach loopback under a name of its own, which the Host header then shows.
    const std::string host = lowered(headerOf(request, "host"));
    const QUrl named("http://" + qstr(host), QUrl::StrictMode);
    if (isLoopbackAddress(options.host) &&
        (!isLoopbackAddress(named.host().toStdString()) || !named.userInfo().isEmpty() || !named.path().isEmpty())) {
        return errorResponse(403, "The Host header must name this machine, as localhost or 127.0.0.1.");
    }
    if (const std::string origin = lowered(headerOf(request, "origin"));
        request.headers.contains("origin") && origin != "http://" + host && origin != "https://" + host) {
        return errorResponse(403, "Requests from other web pages are refused.");
    }
    const std::string token = takeToken(request);
    if (!options.token.empty() && request.path != "/health" && !isToken(token, options.token)) {
        return errorResponse(401,
                             "Give the token as \"Authorization: Bearer TOKEN\", or start the path with /token/TOKEN.");
    }
    return std::nullopt;
}

} // namespace netdojo::server
