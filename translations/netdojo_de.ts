<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
  <context>
    <name>stored</name>
    <message>
      <source>your mapping</source>
      <translation>Ihre Zuordnung</translation>
    </message>
    <message>
      <source>An outside agent, through the server</source>
      <translation>Ein externer Agent, über den Server</translation>
    </message>
    <message>
      <source>The agent also began {} episodes that it did not finish, and these are not in its grade.</source>
      <translation>Der Agent hat außerdem {} Episoden begonnen, aber nicht beendet. Sie zählen nicht zu seiner Bewertung.</translation>
    </message>
    <message>
      <source>Rows that hold only separators</source>
      <translation>Zeilen, die nur Trennzeichen enthalten</translation>
    </message>
    <message>
      <source>Rows with too few or too many cells</source>
      <translation>Zeilen mit zu wenigen oder zu vielen Zellen</translation>
    </message>
    <message>
      <source>Repeats of the header</source>
      <translation>Wiederholte Kopfzeilen</translation>
    </message>
    <message>
      <source>Lines that are not JSON objects</source>
      <translation>Zeilen, die keine JSON-Objekte sind</translation>
    </message>
    <message>
      <source>Events that are not flows</source>
      <translation>Ereignisse, die keine Flows sind</translation>
    </message>
    <message>
      <source>Rows without a time, a source or a label, such as totals</source>
      <translation>Zeilen ohne Zeit, Quelle und Label, etwa Summen</translation>
    </message>
    <message>
      <source>{:s} left out</source>
      <translation>{:s} weggelassen</translation>
    </message>
    <message>
      <source>Not asked, after earlier failures: {}</source>
      <translation>Nach früheren Fehlern nicht gefragt: {}</translation>
    </message>
    <message>
      <source>{} as fallback · {}</source>
      <translation>{} als Fallback · {}</translation>
    </message>
    <message>
      <source>(not named by the server)</source>
      <translation>(vom Server nicht genannt)</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and a key never follows a redirect. Enter the final address.</source>
      <translation>Der Server leitet weiter, und ein Schlüssel folgt nie einer Weiterleitung. Geben Sie die endgültige Adresse ein.</translation>
    </message>
    <message>
      <source>The account has no credit or quota left.</source>
      <translation>Das Konto hat kein Guthaben oder Kontingent mehr.</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>Der Server hat die Anfrage abgelehnt.</translation>
    </message>
    <message>
      <source>The server wants a valid API key.</source>
      <translation>Der Server verlangt einen gültigen API-Schlüssel.</translation>
    </message>
    <message>
      <source>The server denied permission for this model or prompt.</source>
      <translation>Der Server hat die Berechtigung für dieses Modell oder diesen Prompt verweigert.</translation>
    </message>
    <message>
      <source>The server has no such model or path. Check both; Ollama needs "ollama pull" first.</source>
      <translation>Der Server kennt dieses Modell oder diesen Pfad nicht. Prüfen Sie beides; Ollama braucht zuerst „ollama pull“.</translation>
    </message>
    <message>
      <source>This address has been retired.</source>
      <translation>Diese Adresse wurde stillgelegt.</translation>
    </message>
    <message>
      <source>The server is limiting the rate of requests.</source>
      <translation>Der Server begrenzt die Anfragerate.</translation>
    </message>
    <message>
      <source>The server reported an error.</source>
      <translation>Der Server hat einen Fehler gemeldet.</translation>
    </message>
    <message>
      <source>The server asks for a wait of more than {} seconds.</source>
      <translation>Der Server verlangt eine Wartezeit von mehr als {} Sekunden.</translation>
    </message>
    <message>
      <source>The model refused to answer.</source>
      <translation>Das Modell hat die Antwort verweigert.</translation>
    </message>
    <message>
      <source>The reply was cut off, perhaps because the model thinks first. Allow more reply tokens.</source>
      <translation>Die Antwort wurde abgeschnitten, vielleicht weil das Modell erst nachdenkt. Erlauben Sie mehr Antwort-Tokens.</translation>
    </message>
    <message>
      <source>The reply holds no single readable action.</source>
      <translation>Die Antwort enthält keine eindeutig lesbare Aktion.</translation>
    </message>
    <message>
      <source>Cannot reach the server: {}. Is it running at this address?</source>
      <translation>Der Server ist nicht erreichbar: {}. Läuft er unter dieser Adresse?</translation>
    </message>
    <message>
      <source>The server did not finish its reply before the deadline.</source>
      <translation>Der Server hat seine Antwort nicht innerhalb des Zeitlimits beendet.</translation>
    </message>
    <message>
      <source>The reply is larger than the limit of {} MB.</source>
      <translation>Die Antwort überschreitet die Grenze von {} MB.</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Gestoppt.</translation>
    </message>
    <message>
      <source>The server's reply is not a chat completion. Check the address.</source>
      <translation>Die Antwort des Servers ist keine Chat-Completion. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>Sonstige</translation>
    </message>
    <message>
      <source>Weak spot of {}. {}</source>
      <translation>Schwachstelle von {}. {}</translation>
    </message>
    <message>
      <source>{} ({})</source>
      <translation>{} ({})</translation>
    </message>
    <message>
      <source>Chosen without looking at the traffic</source>
      <translation>Ohne Blick auf den Verkehr gewählt</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>Orakel</translation>
    </message>
    <message>
      <source>The best fixed answer to the truth</source>
      <translation>Die beste feste Antwort auf die Wahrheit</translation>
    </message>
    <message>
      <source>Always {:s}</source>
      <translation>Immer {:s}</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Coin, blocks {:g}%</source>
      <translation>Münze, blockiert {:g}%</translation>
    </message>
    <message>
      <source>Passes the first {} of a round</source>
      <translation>Lässt je Runde die ersten {} durch</translation>
    </message>
    <message>
      <source>Best fixed action list</source>
      <translation>Beste feste Aktionsliste</translation>
    </message>
    <message>
      <source>Allow all</source>
      <translation>Alles erlauben</translation>
    </message>
    <message>
      <source>Block all</source>
      <translation>Alles blockieren</translation>
    </message>
    <message>
      <source>{}: {}</source>
      <translation>{}: {}</translation>
    </message>
    <message>
      <source>No rule matched</source>
      <translation>Keine Regel traf zu</translation>
    </message>
    <message>
      <source>Rule {}</source>
      <translation>Regel {}</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>Gesendet</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>Bytes</translation>
    </message>
    <message>
      <source>Received</source>
      <translation>Empfangen</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>ms</translation>
    </message>
    <message>
      <source>Packets</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <source>Packet size</source>
      <translation>Paketgröße</translation>
    </message>
    <message>
      <source>Size variance</source>
      <translation>Größenvarianz</translation>
    </message>
    <message>
      <source>Packet gap</source>
      <translation>Paketabstand</translation>
    </message>
    <message>
      <source>Gap jitter</source>
      <translation>Jitter</translation>
    </message>
    <message>
      <source>Source port</source>
      <translation>Quellport</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Port</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protokoll</translation>
    </message>
    <message>
      <source>other</source>
      <translation>sonstige</translation>
    </message>
    <message>
      <source>TLS</source>
      <translation>TLS</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>JA3 cluster</source>
      <translation>JA3-Cluster</translation>
    </message>
    <message>
      <source>Certificate chain</source>
      <translation>Zertifikatskette</translation>
    </message>
    <message>
      <source>Certificate validity</source>
      <translation>Zertifikatslaufzeit</translation>
    </message>
    <message>
      <source>days</source>
      <translation>Tage</translation>
    </message>
    <message>
      <source>Self-signed</source>
      <translation>Selbstsigniert</translation>
    </message>
    <message>
      <source>DNS queries</source>
      <translation>DNS-Anfragen</translation>
    </message>
    <message>
      <source>Connection reuse</source>
      <translation>Wiederverwendung</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Entfernung</translation>
    </message>
    <message>
      <source>km</source>
      <translation>km</translation>
    </message>
    <message>
      <source>Time of day</source>
      <translation>Tageszeit</translation>
    </message>
    <message>
      <source>Reputation</source>
      <translation>Reputation</translation>
    </message>
    <message>
      <source>Payload entropy</source>
      <translation>Payload-Entropie</translation>
    </message>
    <message>
      <source>Inspected</source>
      <translation>Geprüft</translation>
    </message>
    <message>
      <source>Verdict: attack</source>
      <translation>Befund: Angriff</translation>
    </message>
    <message>
      <source>Share of budget left</source>
      <translation>Restbudget-Anteil</translation>
    </message>
    <message>
      <source>Lets the session through.</source>
      <translation>Lässt die Sitzung durch.</translation>
    </message>
    <message>
      <source>Drops the session. An attacker notices and adapts, and gives up after blocks in three different ticks.</source>
      <translation>Verwirft die Sitzung. Ein Angreifer bemerkt das, passt sich an und gibt nach Blockaden in drei verschiedenen Ticks auf.</translation>
    </message>
    <message>
      <source>Holds the session for one tick, after which it comes back with a verdict. Works once per session.</source>
      <translation>Hält die Sitzung einen Tick lang zurück; danach kommt sie mit einem Befund wieder. Geht einmal pro Sitzung.</translation>
    </message>
    <message>
      <source>Contains an attack without alerting the attacker, and lets a benign session finish late.</source>
      <translation>Dämmt einen Angriff ein, ohne den Angreifer zu warnen, und lässt eine gutartige Sitzung verspätet zu Ende laufen.</translation>
    </message>
    <message>
      <source>Takes most of the harm out of a flood and little out of other attacks. Slows a benign session.</source>
      <translation>Nimmt einer Flut den Großteil ihrer Wirkung, anderen Angriffen nur wenig. Bremst eine gutartige Sitzung.</translation>
    </message>
    <message>
      <source>Isolates the source: ends an attacker's campaign at once, or cuts an innocent host off for several ticks.</source>
      <translation>Isoliert die Quelle: Beendet sofort die Kampagne eines Angreifers oder trennt einen unschuldigen Host für mehrere Ticks.</translation>
    </message>
    <message>
      <source>Detection</source>
      <translation>Erkennung</translation>
    </message>
    <message>
      <source>False blocks</source>
      <translation>Fehlblockaden</translation>
    </message>
    <message>
      <source>Availability</source>
      <translation>Verfügbarkeit</translation>
    </message>
    <message>
      <source>Efficiency</source>
      <translation>Effizienz</translation>
    </message>
    <message>
      <source>Early detection</source>
      <translation>Früherkennung</translation>
    </message>
    <message>
      <source>Cascade prevention</source>
      <translation>Kaskadenschutz</translation>
    </message>
    <message>
      <source>Attackers who succeed</source>
      <translation>Erfolgreiche Angreifer</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False flags allowed</source>
      <translation>Scheinangriffe erlaubt</translation>
    </message>
    <message>
      <source>Stealth detection</source>
      <translation>Tarnung erkannt</translation>
    </message>
    <message>
      <source>Budget used</source>
      <translation>Budget genutzt</translation>
    </message>
    <message>
      <source>Budget left</source>
      <translation>Restbudget</translation>
    </message>
    <message>
      <source>Total reward</source>
      <translation>Gesamtbelohnung</translation>
    </message>
    <message>
      <source>Malicious sessions</source>
      <translation>Bösartige Sitzungen</translation>
    </message>
    <message>
      <source>Benign sessions</source>
      <translation>Gutartige Sitzungen</translation>
    </message>
    <message>
      <source>Attackers</source>
      <translation>Angreifer</translation>
    </message>
    <message>
      <source>Attackers stopped</source>
      <translation>Gestoppte Angreifer</translation>
    </message>
    <message>
      <source>Breaches</source>
      <translation>Einbrüche</translation>
    </message>
    <message>
      <source>Benign sessions allowed</source>
      <translation>Erlaubte gutartige Sitzungen</translation>
    </message>
    <message>
      <source>Inspections</source>
      <translation>Prüfungen</translation>
    </message>
    <message>
      <source>Malicious sessions expired</source>
      <translation>Abgelaufene bösartige Sitzungen</translation>
    </message>
    <message>
      <source>Benign sessions expired</source>
      <translation>Abgelaufene gutartige Sitzungen</translation>
    </message>
    <message>
      <source>Benign sessions lost to quarantine</source>
      <translation>Durch Quarantäne verlorene gutartige Sitzungen</translation>
    </message>
    <message>
      <source>Burst ticks</source>
      <translation>Burst-Ticks</translation>
    </message>
    <message>
      <source>False flags</source>
      <translation>Scheinangriffe</translation>
    </message>
    <message>
      <source>Stealth sessions</source>
      <translation>Getarnte Sitzungen</translation>
    </message>
    <message>
      <source>Ticks</source>
      <translation>Ticks</translation>
    </message>
    <message>
      <source>The length of an episode.</source>
      <translation>Die Länge einer Episode.</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Budget</translation>
    </message>
    <message>
      <source>What the defender may spend on actions in an episode.</source>
      <translation>Was der Verteidiger in einer Episode für Aktionen ausgeben darf.</translation>
    </message>
    <message>
      <source>Traffic volume</source>
      <translation>Verkehrsmenge</translation>
    </message>
    <message>
      <source>Times the benign ratio, the benign sessions per tick.</source>
      <translation>Ergibt, multipliziert mit dem Faktor für Gutartiges, die gutartigen Sitzungen pro Tick.</translation>
    </message>
    <message>
      <source>Benign ratio</source>
      <translation>Faktor gutartig</translation>
    </message>
    <message>
      <source>Scales benign volume. It does not fix the class mix.</source>
      <translation>Skaliert die gutartige Verkehrsmenge. Legt das Verhältnis der Klassen nicht fest.</translation>
    </message>
    <message>
      <source>New attacker</source>
      <translation>Neuer Angreifer</translation>
    </message>
    <message>
      <source>The chance per tick that an attacker arrives.</source>
      <translation>Die Wahrscheinlichkeit pro Tick, dass ein Angreifer auftaucht.</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>Rauschen</translation>
    </message>
    <message>
      <source>The error of measured features, as a share of their range.</source>
      <translation>Der Fehler gemessener Merkmale, als Anteil ihres Wertebereichs.</translation>
    </message>
    <message>
      <source>Stealth</source>
      <translation>Tarnung</translation>
    </message>
    <message>
      <source>How well an attacker blends in after its second strike.</source>
      <translation>Wie gut sich ein Angreifer tarnt, nachdem er zum zweiten Mal blockiert wurde.</translation>
    </message>
    <message>
      <source>Benign patience</source>
      <translation>Geduld der Nutzer</translation>
    </message>
    <message>
      <source>In how many ticks a benign session can be answered before it gives up.</source>
      <translation>Wie viele Ticks eine gutartige Sitzung auf Antwort wartet, bevor sie aufgibt.</translation>
    </message>
    <message>
      <source>Time to stop an attack</source>
      <translation>Zeit zur Abwehr</translation>
    </message>
    <message>
      <source>In how many ticks a malicious session can be answered before it gets through.</source>
      <translation>Wie viele Ticks für die Antwort auf eine bösartige Sitzung bleiben, bevor sie durchkommt.</translation>
    </message>
    <message>
      <source>Escalation</source>
      <translation>Eskalation</translation>
    </message>
    <message>
      <source>Scales the chance that an attacker reaches its next phase.</source>
      <translation>Skaliert die Wahrscheinlichkeit, dass ein Angreifer seine nächste Phase erreicht.</translation>
    </message>
    <message>
      <source>The share of benign sessions that look suspicious.</source>
      <translation>Der Anteil gutartiger Sitzungen, die verdächtig aussehen.</translation>
    </message>
    <message>
      <source>Bursts</source>
      <translation>Bursts</translation>
    </message>
    <message>
      <source>The chance per tick of a burst of benign traffic.</source>
      <translation>Die Wahrscheinlichkeit pro Tick für einen Burst gutartigen Verkehrs.</translation>
    </message>
    <message>
      <source>Burst size</source>
      <translation>Burst-Größe</translation>
    </message>
    <message>
      <source>How many times larger benign traffic is in a burst.</source>
      <translation>Um welchen Faktor der gutartige Verkehr in einem Burst wächst.</translation>
    </message>
    <message>
      <source>Quarantine length</source>
      <translation>Quarantänedauer</translation>
    </message>
    <message>
      <source>For how many ticks an innocent host is cut off.</source>
      <translation>Für wie viele Ticks ein unschuldiger Host getrennt wird.</translation>
    </message>
    <message>
      <source>Inspection error</source>
      <translation>Prüffehler</translation>
    </message>
    <message>
      <source>The chance that an inspection's verdict is wrong.</source>
      <translation>Die Wahrscheinlichkeit, dass der Befund einer Prüfung falsch ist.</translation>
    </message>
    <message>
      <source>Mimicry</source>
      <translation>Mimikry</translation>
    </message>
    <message>
      <source>The chance that an attacker copies each trait of a benign profile. It chooses again when blocked.</source>
      <translation>Die Wahrscheinlichkeit je Eigenschaft, dass ein Angreifer sie von einem gutartigen Profil kopiert. Wird er blockiert, wählt er neu.</translation>
    </message>
    <message>
      <source>JA3 mimicry</source>
      <translation>JA3-Mimikry</translation>
    </message>
    <message>
      <source>The chance that an attacker copies a benign TLS fingerprint.</source>
      <translation>Die Wahrscheinlichkeit, dass ein Angreifer einen gutartigen TLS-Fingerabdruck kopiert.</translation>
    </message>
    <message>
      <source>Benign drift</source>
      <translation>Gutartige Drift</translation>
    </message>
    <message>
      <source>How far benign reuse, reputation, entropy and distance wander in an episode.</source>
      <translation>Wie weit Wiederverwendung, Reputation, Entropie und Entfernung des gutartigen Verkehrs in einer Episode wandern.</translation>
    </message>
    <message>
      <source>Odd users</source>
      <translation>Auffällige Nutzer</translation>
    </message>
    <message>
      <source>The share of benign sessions with one trait of an attack.</source>
      <translation>Der Anteil gutartiger Sitzungen mit einer Eigenschaft eines Angriffs.</translation>
    </message>
    <message>
      <source>Firewall</source>
      <translation>Firewall</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Sicherheit</translation>
    </message>
    <message>
      <source>Timeliness</source>
      <translation>Rechtzeitigkeit</translation>
    </message>
    <message>
      <source>Campaigns stopped or lost</source>
      <translation>Kampagnen gestoppt oder verloren</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>Gefährdung</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>Verkehr</translation>
    </message>
    <message>
      <source>Sessions</source>
      <translation>Sitzungen</translation>
    </message>
    <message>
      <source>Benign</source>
      <translation>Gutartig</translation>
    </message>
    <message>
      <source>Malicious</source>
      <translation>Bösartig</translation>
    </message>
    <message>
      <source>% left</source>
      <translation>% übrig</translation>
    </message>
    <message>
      <source>packet count</source>
      <translation>Paketzahl</translation>
    </message>
    <message>
      <source>duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>Entropie</translation>
    </message>
    <message>
      <source>TLS use</source>
      <translation>TLS-Nutzung</translation>
    </message>
    <message>
      <source>connection reuse</source>
      <translation>Wiederverwendung von Verbindungen</translation>
    </message>
    <message>
      <source>distance</source>
      <translation>Entfernung</translation>
    </message>
    <message>
      <source>history</source>
      <translation>Vorgeschichte</translation>
    </message>
    <message>
      <source>certificate age</source>
      <translation>Zertifikatsalter</translation>
    </message>
    <message>
      <source>packet sizes</source>
      <translation>Paketgrößen</translation>
    </message>
    <message>
      <source>ports</source>
      <translation>Ports</translation>
    </message>
    <message>
      <source>TLS fingerprint</source>
      <translation>TLS-Fingerabdruck</translation>
    </message>
    <message>
      <source>pace of escalation</source>
      <translation>Eskalationstempo</translation>
    </message>
    <message>
      <source>number of attackers</source>
      <translation>Zahl der Angreifer</translation>
    </message>
    <message>
      <source>episode</source>
      <translation>Episode</translation>
    </message>
    <message>
      <source>{} in the mix</source>
      <translation>{} im Mix</translation>
    </message>
    <message>
      <source>up to 1.2</source>
      <translation>bis 1.2</translation>
    </message>
    <message>
      <source>Flows per tick</source>
      <translation>Flows pro Tick</translation>
    </message>
    <message>
      <source>How many flows arrive together.</source>
      <translation>Wie viele Flows gleichzeitig eintreffen.</translation>
    </message>
    <message>
      <source>Budget per flow</source>
      <translation>Budget pro Flow</translation>
    </message>
    <message>
      <source>What the defender may spend on actions.</source>
      <translation>Was der Verteidiger für Aktionen ausgeben darf.</translation>
    </message>
    <message>
      <source>1 Reconnaissance</source>
      <translation>1 Aufklärung</translation>
    </message>
    <message>
      <source>2 Foothold</source>
      <translation>2 Einstieg</translation>
    </message>
    <message>
      <source>3 Expansion</source>
      <translation>3 Ausbreitung</translation>
    </message>
    <message>
      <source>4 Objective</source>
      <translation>4 Ziel</translation>
    </message>
    <message>
      <source>{} as IoT traffic</source>
      <translation>{} als IoT-Verkehr</translation>
    </message>
    <message>
      <source>{} intervals</source>
      <translation>{} Intervalle</translation>
    </message>
    <message>
      <source>{} flows</source>
      <translation>{} Flows</translation>
    </message>
    <message>
      <source>{} · no labels</source>
      <translation>{} · ohne Labels</translation>
    </message>
    <message>
      <source>The log has no labels, so agents give verdicts and get no grade.</source>
      <translation>Das Log hat keine Labels, daher fällen Agenten Urteile und erhalten keine Bewertung.</translation>
    </message>
    <message>
      <source>This is not a held-out test: a policy trained on this import has seen the graded traffic.</source>
      <translation>Dies ist kein Test auf zurückgehaltenen Daten: Eine mit diesem Import trainierte Policy kennt den bewerteten Verkehr bereits.</translation>
    </message>
    <message>
      <source>The first 70% is for training, and the last 30% is graded.</source>
      <translation>Die ersten 70% dienen dem Training, die letzten 30% der Bewertung.</translation>
    </message>
    <message>
      <source>A random 70% is for training, and the other 30% is graded. Neighbouring flows are alike, so this flatters a trained policy.</source>
      <translation>Zufällige 70% dienen dem Training, die übrigen 30% der Bewertung. Benachbarte Flows ähneln sich, daher schneidet eine trainierte Policy zu gut ab.</translation>
    </message>
    <message>
      <source>{:.1f}% of the graded flows repeat a training flow's features.</source>
      <translation>{:.1f}% der bewerteten Flows wiederholen die Merkmale eines Trainingsflows.</translation>
    </message>
    <message>
      <source>Recorded traffic from {}: {} flows, with hash {}.</source>
      <translation>Aufgezeichneter Verkehr aus {}: {} Flows, mit Hash {}.</translation>
    </message>
    <message>
      <source>{} flows are played, in {} blocks that serve as the seeds.</source>
      <translation>{} Flows werden gespielt, in {} Blöcken, die als Seeds dienen.</translation>
    </message>
    <message>
      <source>{} intervals of {:g} s are played, in {} blocks that serve as the seeds. Empty intervals are left out.</source>
      <translation>{} Intervalle zu {:g} s werden gespielt, in {} Blöcken, die als Seeds dienen. Leere Intervalle entfallen.</translation>
    </message>
    <message>
      <source>{} flows without a label are not graded.</source>
      <translation>{} Flows ohne Label werden nicht bewertet.</translation>
    </message>
    <message>
      <source>Unavailable, so rules that need them do not fire and prompts leave them out: {}.</source>
      <translation>Nicht verfügbar, daher greifen Regeln damit nicht und Prompts lassen sie aus: {}.</translation>
    </message>
    <message>
      <source>Most ticks</source>
      <translation>Max. Ticks</translation>
    </message>
    <message>
      <source>Cuts each block short, as for a trial.</source>
      <translation>Kürzt jeden Block, etwa für einen Probelauf.</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>Ohne Label</translation>
    </message>
    <message>
      <source>Other attacks</source>
      <translation>Andere Angriffe</translation>
    </message>
    <message>
      <source>The task has no attack, so it only tests for false alarms and doing nothing passes. Blocking everything passes on {:.1f}% of the seeds.</source>
      <translation>Die Aufgabe enthält keinen Angriff, prüft also nur auf Fehlalarme, und Nichtstun besteht. Alles zu blockieren besteht bei {:.1f}% der Seeds.</translation>
    </message>
    <message>
      <source>"{}" reads no feature, yet passes on {:.1f}% of the seeds. Raise the pass mark or the limits, or make attacks harder to foresee.</source>
      <translation>„{}“ liest kein Merkmal und besteht doch bei {:.1f}% der Seeds. Verschärfen Sie Mindestscore oder Grenzwerte, oder machen Sie Angriffe schwerer vorhersehbar.</translation>
    </message>
    <message>
      <source>No blind policy passes on more than {:.0f}% of the seeds.</source>
      <translation>Keine blinde Policy besteht bei mehr als {:.0f}% der Seeds.</translation>
    </message>
    <message>
      <source>The oracle passes on {:.1f}% of the seeds, so the task can be passed.</source>
      <translation>Das Orakel besteht bei {:.1f}% der Seeds, die Aufgabe ist also lösbar.</translation>
    </message>
    <message>
      <source>Even the oracle passes on only {:.1f}% of the seeds. Lower the pass mark or the limits.</source>
      <translation>Selbst das Orakel besteht nur bei {:.1f}% der Seeds. Lockern Sie Mindestscore oder Grenzwerte.</translation>
    </message>
    <message>
      <source>The oracle leads the best blind policy ({}) by {:.3f}, and the heuristic by {:.3f}.</source>
      <translation>Das Orakel übertrifft die beste blinde Policy ({}) um {:.3f} und die Heuristik um {:.3f}.</translation>
    </message>
    <message>
      <source>{} Reading the traffic should be worth at least {:.2f}.</source>
      <translation>{} Den Verkehr zu lesen sollte mindestens {:.2f} einbringen.</translation>
    </message>
    <message>
      <source>With only one class of traffic, no feature has an AUC.</source>
      <translation>Bei nur einer Verkehrsklasse hat kein Merkmal eine AUC.</translation>
    </message>
    <message>
      <source>{} equals the label: it has one value for attacks and another for benign traffic.</source>
      <translation>{} entspricht dem Label: Es hat einen Wert für Angriffe und einen anderen für gutartigen Verkehr.</translation>
    </message>
    <message>
      <source>{} alone gives the label away, with an AUC of {:.3f}. Make the classes overlap, or set "separable_by_design" if this is meant.</source>
      <translation>{} allein verrät das Label, mit einer AUC von {:.3f}. Sorgen Sie dafür, dass sich die Klassen überlappen, oder setzen Sie „separable_by_design“, falls das gewollt ist.</translation>
    </message>
    <message>
      <source>{} alone goes far, with an AUC of {:.3f}: one threshold catches most attacks.</source>
      <translation>{} allein reicht weit, mit einer AUC von {:.3f}: Ein Schwellenwert erfasst die meisten Angriffe.</translation>
    </message>
    <message>
      <source>No feature is enough alone. The best, {}, has an AUC of {:.3f}.</source>
      <translation>Kein Merkmal genügt allein. Das beste, {}, hat eine AUC von {:.3f}.</translation>
    </message>
    <message>
      <source>Every feature varies.</source>
      <translation>Jedes Merkmal variiert.</translation>
    </message>
    <message>
      <source>These features never vary: {}.</source>
      <translation>Diese Merkmale variieren nie: {}.</translation>
    </message>
    <message>
      <source>Reward ranks the policies as the grade does, with a rank correlation of {:.2f}.</source>
      <translation>Die Belohnung ordnet die Policys wie die Bewertung, mit einer Rangkorrelation von {:.2f}.</translation>
    </message>
    <message>
      <source>Reward and grade rank the policies differently: their rank correlation is {:.2f}, below {}. Training on this reward may not raise the grade.</source>
      <translation>Belohnung und Bewertung ordnen die Policys verschieden: Ihre Rangkorrelation liegt mit {:.2f} unter {}. Training mit dieser Belohnung verbessert die Bewertung womöglich nicht.</translation>
    </message>
    <message>
      <source>packets/s</source>
      <translation>Pakete/s</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Let through</source>
      <translation>Durchgelassen</translation>
    </message>
    <message>
      <source>Connections</source>
      <translation>Verbindungen</translation>
    </message>
    <message>
      <source>Bandwidth</source>
      <translation>Bandbreite</translation>
    </message>
    <message>
      <source>Mbit/s</source>
      <translation>Mbit/s</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Last action</source>
      <translation>Letzte Aktion</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>Verworfen</translation>
    </message>
    <message>
      <source>Offered</source>
      <translation>Eingang</translation>
    </message>
    <message>
      <source>Offered, 1 ago</source>
      <translation>Eingang, t−1</translation>
    </message>
    <message>
      <source>Offered, 2 ago</source>
      <translation>Eingang, t−2</translation>
    </message>
    <message>
      <source>CPU, 1 ago</source>
      <translation>CPU, t−1</translation>
    </message>
    <message>
      <source>CPU, 2 ago</source>
      <translation>CPU, t−2</translation>
    </message>
    <message>
      <source>Bandwidth, 1 ago</source>
      <translation>Bandbreite, t−1</translation>
    </message>
    <message>
      <source>Bandwidth, 2 ago</source>
      <translation>Bandbreite, t−2</translation>
    </message>
    <message>
      <source>Health, 1 ago</source>
      <translation>Zustand, t−1</translation>
    </message>
    <message>
      <source>Health, 2 ago</source>
      <translation>Zustand, t−2</translation>
    </message>
    <message>
      <source>Packet trend</source>
      <translation>Pakettrend</translation>
    </message>
    <message>
      <source>CPU trend</source>
      <translation>CPU-Trend</translation>
    </message>
    <message>
      <source>Mean reward</source>
      <translation>Mittlere Belohnung</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>Fehlalarme</translation>
    </message>
    <message>
      <source>Waves caught early</source>
      <translation>Früh erkannte Wellen</translation>
    </message>
    <message>
      <source>Lowest health</source>
      <translation>Tiefster Zustand</translation>
    </message>
    <message>
      <source>Benign packets lost</source>
      <translation>Verlorene gutartige Pakete</translation>
    </message>
    <message>
      <source>Ticks under attack</source>
      <translation>Ticks unter Angriff</translation>
    </message>
    <message>
      <source>Benign ticks</source>
      <translation>Gutartige Ticks</translation>
    </message>
    <message>
      <source>False-alarm ticks</source>
      <translation>Ticks mit Fehlalarm</translation>
    </message>
    <message>
      <source>Attack waves</source>
      <translation>Angriffswellen</translation>
    </message>
    <message>
      <source>Outages</source>
      <translation>Ausfälle</translation>
    </message>
    <message>
      <source>Ticks down</source>
      <translation>Ausfall-Ticks</translation>
    </message>
    <message>
      <source>Health lost</source>
      <translation>Zustandsverlust</translation>
    </message>
    <message>
      <source>The length of an episode. The timetable and the pace of damage scale with it.</source>
      <translation>Die Länge einer Episode. Zeitplan und Schadenstempo skalieren mit.</translation>
    </message>
    <message>
      <source>Capacity</source>
      <translation>Kapazität</translation>
    </message>
    <message>
      <source>The attack volume, in packets per second, at which severity reaches 1.</source>
      <translation>Das Angriffsvolumen in Paketen pro Sekunde, bei dem der Schweregrad 1 erreicht.</translation>
    </message>
    <message>
      <source>How far traffic and readings stray either way, as a share.</source>
      <translation>Wie weit Verkehr und Messwerte nach oben und unten streuen, als Anteil.</translation>
    </message>
    <message>
      <source>Attack size</source>
      <translation>Angriffsgröße</translation>
    </message>
    <message>
      <source>Scales the volume of every attack phase.</source>
      <translation>Skaliert das Volumen jeder Angriffsphase.</translation>
    </message>
    <message>
      <source>Timetable variation</source>
      <translation>Zeitplan-Variation</translation>
    </message>
    <message>
      <source>How much of their ranges the phases' lengths and sizes use. 0 is a fixed timetable.</source>
      <translation>Wie weit Länge und Größe der Phasen ihre Bereiche ausschöpfen. 0 ist ein fester Zeitplan.</translation>
    </message>
    <message>
      <source>Spikes</source>
      <translation>Spitzen</translation>
    </message>
    <message>
      <source>The chance per tick of a short benign spike.</source>
      <translation>Die Wahrscheinlichkeit pro Tick für eine kurze gutartige Spitze.</translation>
    </message>
    <message>
      <source>Flash crowds</source>
      <translation>Anstürme</translation>
    </message>
    <message>
      <source>The chance per tick that a benign crowd arrives.</source>
      <translation>Die Wahrscheinlichkeit pro Tick für einen gutartigen Ansturm.</translation>
    </message>
    <message>
      <source>Crowd size</source>
      <translation>Ansturmgröße</translation>
    </message>
    <message>
      <source>The largest flash crowd, in packets per second.</source>
      <translation>Der größte Ansturm, in Paketen pro Sekunde.</translation>
    </message>
    <message>
      <source>IoT gateway</source>
      <translation>IoT-Gateway</translation>
    </message>
    <message>
      <source>Lets all traffic through.</source>
      <translation>Lässt allen Verkehr durch.</translation>
    </message>
    <message>
      <source>Drops about 60% of all traffic, benign too, for one tick.</source>
      <translation>Verwirft einen Tick lang etwa 60% des gesamten Verkehrs, auch gutartigen.</translation>
    </message>
    <message>
      <source>Drops about 95% of all traffic, benign too, for one tick.</source>
      <translation>Verwirft einen Tick lang etwa 95% des gesamten Verkehrs, auch gutartigen.</translation>
    </message>
    <message>
      <source>Correctness</source>
      <translation>Korrektheit</translation>
    </message>
    <message>
      <source>False-positive penalty</source>
      <translation>Abzug für Fehlalarm</translation>
    </message>
    <message>
      <source>Severity scaling</source>
      <translation>Schweregrad-Faktor</translation>
    </message>
    <message>
      <source>Stealth preference</source>
      <translation>Vorzug bei Tarnung</translation>
    </message>
    <message>
      <source>Packets/s</source>
      <translation>Pakete/s</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>Gerät</translation>
    </message>
    <message>
      <source>CPU load</source>
      <translation>CPU-Last</translation>
    </message>
    <message>
      <source>connections</source>
      <translation>Verbindungen</translation>
    </message>
    <message>
      <source>bandwidth</source>
      <translation>Bandbreite</translation>
    </message>
    <message>
      <source>length of the phases</source>
      <translation>Länge der Phasen</translation>
    </message>
    <message>
      <source>quiet time</source>
      <translation>Ruhezeit</translation>
    </message>
    <message>
      <source>{} volume</source>
      <translation>Volumen von „{}“</translation>
    </message>
    <message>
      <source>new/s</source>
      <translation>neue/s</translation>
    </message>
    <message>
      <source>A flow counts in the interval in which it starts. CPU, memory and health are those of the simulated device under this load.</source>
      <translation>Ein Flow zählt in dem Intervall, in dem er beginnt. CPU, Speicher und Zustand sind die des simulierten Geräts unter dieser Last.</translation>
    </message>
    <message>
      <source>steady</source>
      <translation>gleichmäßig</translation>
    </message>
    <message>
      <source>spike</source>
      <translation>Spitze</translation>
    </message>
    <message>
      <source>flash crowd</source>
      <translation>Ansturm</translation>
    </message>
    <message>
      <source>The trained policy's likeliest action</source>
      <translation>Die wahrscheinlichste Aktion der trainierten Policy</translation>
    </message>
    <message>
      <source>{}; {}</source>
      <translation>{}; {}</translation>
    </message>
    <message>
      <source>{} {:.0f}%</source>
      <translation>{} {:.0f}%</translation>
    </message>
    <message>
      <source>{} ×{:.2f}</source>
      <translation>{} ×{:.2f}</translation>
    </message>
    <message>
      <source>holds back for {:.0f}% of the {}</source>
      <translation>wartet {:.0f}% der {} ab</translation>
    </message>
    <message>
      <source>benign</source>
      <translation>gutartig</translation>
    </message>
    <message>
      <source>poses as {} traffic ({})</source>
      <translation>tarnt sich als Verkehr vom Typ „{}“ ({})</translation>
    </message>
    <message>
      <source>rescales its attack ({})</source>
      <translation>skaliert seinen Angriff ({})</translation>
    </message>
    <message>
      <source>{} and {}</source>
      <translation>{} und {}</translation>
    </message>
    <message>
      <source>{} from {} to {}</source>
      <translation>{} von {} auf {}</translation>
    </message>
    <message>
      <source>The grade falls from {:.3f} to {:.3f} ({}; {}).</source>
      <translation>Die Bewertung fällt von {:.3f} auf {:.3f} ({}; {}).</translation>
    </message>
    <message>
      <source>The attacker {}. {}</source>
      <translation>Der Angreifer {}. {}</translation>
    </message>
    <message>
      <source>{}, {} ticks</source>
      <translation>{}, {} Ticks</translation>
    </message>
    <message>
      <source>Heuristic</source>
      <translation>Heuristik</translation>
    </message>
    <message>
      <source>Verdict, attack</source>
      <translation>Befund, Angriff</translation>
    </message>
    <message>
      <source>Verdict, benign</source>
      <translation>Befund, gutartig</translation>
    </message>
    <message>
      <source>Rule 1, attack fingerprint</source>
      <translation>Regel 1, Angriffs-Fingerabdruck</translation>
    </message>
    <message>
      <source>Rule 2, risky port</source>
      <translation>Regel 2, riskanter Port</translation>
    </message>
    <message>
      <source>Rule 3, self-signed stranger</source>
      <translation>Regel 3, Fremder, selbstsigniert</translation>
    </message>
    <message>
      <source>Rule 4, DNS-heavy stranger</source>
      <translation>Regel 4, Fremder mit viel DNS</translation>
    </message>
    <message>
      <source>Rule 5, flood</source>
      <translation>Regel 5, Flut</translation>
    </message>
    <message>
      <source>Rule 6, DNS-heavy</source>
      <translation>Regel 6, viel DNS</translation>
    </message>
    <message>
      <source>Rule 7, short-lived certificate</source>
      <translation>Regel 7, kurzlebiges Zertifikat</translation>
    </message>
    <message>
      <source>Rule 8, high entropy</source>
      <translation>Regel 8, hohe Entropie</translation>
    </message>
    <message>
      <source>Inspect all</source>
      <translation>Alles prüfen</translation>
    </message>
    <message>
      <source>Idle</source>
      <translation>Leerlauf</translation>
    </message>
    <message>
      <source>Severe</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Larger than any crowd</source>
      <translation>Größer als jeder Ansturm</translation>
    </message>
    <message>
      <source>Many thin connections, small</source>
      <translation>Viele dünne Verbindungen, klein</translation>
    </message>
    <message>
      <source>Many thin connections, medium</source>
      <translation>Viele dünne Verbindungen, mittel</translation>
    </message>
    <message>
      <source>Many thin connections, large</source>
      <translation>Viele dünne Verbindungen, groß</translation>
    </message>
    <message>
      <source>Few heavy connections, small</source>
      <translation>Wenige starke Verbindungen, klein</translation>
    </message>
    <message>
      <source>Few heavy connections, large</source>
      <translation>Wenige starke Verbindungen, groß</translation>
    </message>
    <message>
      <source>Many thin connections, small, while limiting</source>
      <translation>Viele dünne Verbindungen, klein, bei Drosselung</translation>
    </message>
    <message>
      <source>Many thin connections, medium, while limiting</source>
      <translation>Viele dünne Verbindungen, mittel, bei Drosselung</translation>
    </message>
    <message>
      <source>Many thin connections, large, while limiting</source>
      <translation>Viele dünne Verbindungen, groß, bei Drosselung</translation>
    </message>
    <message>
      <source>Few heavy connections, small, while limiting</source>
      <translation>Wenige starke Verbindungen, klein, bei Drosselung</translation>
    </message>
    <message>
      <source>Few heavy connections, large, while limiting</source>
      <translation>Wenige starke Verbindungen, groß, bei Drosselung</translation>
    </message>
    <message>
      <source>Ebbing flood</source>
      <translation>Abebbende Flut</translation>
    </message>
    <message>
      <source>Perimeter Defense</source>
      <translation>Perimeterschutz</translation>
    </message>
    <message>
      <source>Easy · scans and floods</source>
      <translation>Leicht · Scans und Fluten</translation>
    </message>
    <message>
      <source>Adaptive Adversary</source>
      <translation>Adaptiver Gegner</translation>
    </message>
    <message>
      <source>Expert · mimics your users</source>
      <translation>Experte · imitiert Ihre Nutzer</translation>
    </message>
    <message>
      <source>Advanced Persistent Threat</source>
      <translation>Advanced Persistent Threat</translation>
    </message>
    <message>
      <source>Hard · low and slow</source>
      <translation>Schwer · leise und langsam</translation>
    </message>
    <message>
      <source>Mixed Threat Landscape</source>
      <translation>Gemischte Bedrohungslage</translation>
    </message>
    <message>
      <source>Medium · multi-stage attacks</source>
      <translation>Mittel · mehrstufige Angriffe</translation>
    </message>
    <message>
      <source>web browsing</source>
      <translation>Websurfen</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>Streaming</translation>
    </message>
    <message>
      <source>API</source>
      <translation>API</translation>
    </message>
    <message>
      <source>IoT</source>
      <translation>IoT</translation>
    </message>
    <message>
      <source>enterprise</source>
      <translation>Unternehmen</translation>
    </message>
    <message>
      <source>Port scan</source>
      <translation>Portscan</translation>
    </message>
    <message>
      <source>recon</source>
      <translation>Aufklärung</translation>
    </message>
    <message>
      <source>exploit</source>
      <translation>Exploit</translation>
    </message>
    <message>
      <source>c2</source>
      <translation>C2</translation>
    </message>
    <message>
      <source>exfil</source>
      <translation>Exfiltration</translation>
    </message>
    <message>
      <source>Credential stuffing</source>
      <translation>Credential Stuffing</translation>
    </message>
    <message>
      <source>probe</source>
      <translation>Sondierung</translation>
    </message>
    <message>
      <source>auth</source>
      <translation>Anmeldung</translation>
    </message>
    <message>
      <source>lateral</source>
      <translation>Ausbreitung</translation>
    </message>
    <message>
      <source>Supply chain</source>
      <translation>Lieferkette</translation>
    </message>
    <message>
      <source>init</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>inject</source>
      <translation>Einschleusung</translation>
    </message>
    <message>
      <source>beacon</source>
      <translation>Beacon</translation>
    </message>
    <message>
      <source>Low-and-slow APT</source>
      <translation>Schleichender APT</translation>
    </message>
    <message>
      <source>establish</source>
      <translation>Einnistung</translation>
    </message>
    <message>
      <source>persist</source>
      <translation>Persistenz</translation>
    </message>
    <message>
      <source>DDoS</source>
      <translation>DDoS</translation>
    </message>
    <message>
      <source>amplify</source>
      <translation>Verstärkung</translation>
    </message>
    <message>
      <source>sustained</source>
      <translation>Dauerlast</translation>
    </message>
    <message>
      <source>peak</source>
      <translation>Höhepunkt</translation>
    </message>
    <message>
      <source>Quiet Network</source>
      <translation>Ruhiges Netz</translation>
    </message>
    <message>
      <source>Easy · false alarms only</source>
      <translation>Leicht · nur Fehlalarme</translation>
    </message>
    <message>
      <source>Scan</source>
      <translation>Scan</translation>
    </message>
    <message>
      <source>Flood</source>
      <translation>Flut</translation>
    </message>
    <message>
      <source>Low and slow</source>
      <translation>Leise und langsam</translation>
    </message>
    <message>
      <source>Deceptive Waves</source>
      <translation>Trügerische Wellen</translation>
    </message>
    <message>
      <source>Expert · a retreat, then worse</source>
      <translation>Experte · Rückzug, dann härter</translation>
    </message>
    <message>
      <source>Low and Slow</source>
      <translation>Leise und langsam</translation>
    </message>
    <message>
      <source>Hard · a stealthy rise</source>
      <translation>Schwer · schleichender Anstieg</translation>
    </message>
    <message>
      <source>Volumetric DDoS Flood</source>
      <translation>Volumetrische DDoS-Flut</translation>
    </message>
    <message>
      <source>Medium · a probe, then a flood</source>
      <translation>Mittel · Sondierung, dann Flut</translation>
    </message>
  </context>
  <context>
    <name>text</name>
    <message>
      <source>{} of {} tasks audited</source>
      <translation>{} von {} Aufgaben auditiert</translation>
    </message>
    <message>
      <source>Check that tasks separate good agents from bad ones</source>
      <translation>Prüfen, ob Aufgaben gute von schlechten Agenten trennen</translation>
    </message>
    <message>
      <source>Print one JSON object instead of a table</source>
      <translation>Ein JSON-Objekt statt einer Tabelle ausgeben</translation>
    </message>
    <message>
      <source>Store nothing in the history</source>
      <translation>Nichts im Verlauf speichern</translation>
    </message>
    <message>
      <source>A task's id or file; see netdojo tasks</source>
      <translation>ID oder Datei einer Aufgabe; siehe netdojo tasks</translation>
    </message>
    <message>
      <source>Change a task parameter</source>
      <translation>Einen Parameter der Aufgabe ändern</translation>
    </message>
    <message>
      <source>Threads to use; all cores by default</source>
      <translation>Anzahl der Threads; standardmäßig alle Kerne</translation>
    </message>
    <message>
      <source>Numbers from the history, or ranges such as 3-7</source>
      <translation>Nummern aus dem Verlauf oder Bereiche wie 3-7</translation>
    </message>
    <message>
      <source>"{}" is not a run. Give numbers from "netdojo history", or ranges such as 3-7.</source>
      <translation>„{}“ ist kein Lauf. Geben Sie Nummern aus „netdojo history“ oder Bereiche wie 3-7 an.</translation>
    </message>
    <message>
      <source>Language models</source>
      <translation>Sprachmodelle</translation>
    </message>
    <message>
      <source>Read API_BASE_URL, MODEL_NAME, API_KEY and the others from a file</source>
      <translation>API_BASE_URL, MODEL_NAME, API_KEY und die übrigen aus einer Datei lesen</translation>
    </message>
    <message>
      <source>Requests under way at once</source>
      <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
      <source>Seconds allowed for one reply</source>
      <translation>Erlaubte Sekunden pro Antwort</translation>
    </message>
    <message>
      <source>Cap per server and run; 0 for none</source>
      <translation>Limit pro Server und Lauf; 0 für keines</translation>
    </message>
    <message>
      <source>Keep replies on disk, so that a rerun is free</source>
      <translation>Antworten auf der Festplatte behalten, damit eine Wiederholung nichts kostet</translation>
    </message>
    <message>
      <source>Fail at the first fallback</source>
      <translation>Beim ersten Fallback abbrechen</translation>
    </message>
    <message>
      <source>Cannot write to standard output.</source>
      <translation>Schreiben auf die Standardausgabe nicht möglich.</translation>
    </message>
    <message>
      <source>A comparison needs two graded runs, or one whose task has a pinned baseline.</source>
      <translation>Ein Vergleich braucht zwei bewertete Läufe oder einen, dessen Aufgabe eine angeheftete Baseline hat.</translation>
    </message>
    <message>
      <source>Say which of some stored runs is better, and whether that is real</source>
      <translation>Zeigen, welcher gespeicherte Lauf besser ist und ob der Unterschied echt ist</translation>
    </message>
    <message>
      <source>No runs. "netdojo run" adds some.</source>
      <translation>Keine Läufe. „netdojo run“ fügt welche hinzu.</translation>
    </message>
    <message>
      <source>Deleted. For {} days, "netdojo history restore {}" undoes it.</source>
      <translation>Gelöscht. {} Tage lang macht „netdojo history restore {}“ das rückgängig.</translation>
    </message>
    <message>
      <source>List, show and manage the stored runs</source>
      <translation>Gespeicherte Läufe auflisten, anzeigen und verwalten</translation>
    </message>
    <message>
      <source>List the runs, newest first</source>
      <translation>Läufe auflisten, neueste zuerst</translation>
    </message>
    <message>
      <source>Only runs with all these words</source>
      <translation>Nur Läufe mit all diesen Wörtern</translation>
    </message>
    <message>
      <source>At most this many</source>
      <translation>Höchstens so viele</translation>
    </message>
    <message>
      <source>Show runs in full</source>
      <translation>Läufe vollständig anzeigen</translation>
    </message>
    <message>
      <source>Delete runs</source>
      <translation>Läufe löschen</translation>
    </message>
    <message>
      <source>Bring deleted runs back</source>
      <translation>Gelöschte Läufe wiederherstellen</translation>
    </message>
    <message>
      <source>Make a run the baseline of its task</source>
      <translation>Einen Lauf zur Baseline seiner Aufgabe machen</translation>
    </message>
    <message>
      <source>Make a run an ordinary one again</source>
      <translation>Einen Lauf wieder zu einem gewöhnlichen machen</translation>
    </message>
    <message>
      <source>Change the label of runs</source>
      <translation>Das Label von Läufen ändern</translation>
    </message>
    <message>
      <source>The new label</source>
      <translation>Das neue Label</translation>
    </message>
    <message>
      <source>Change the note on runs</source>
      <translation>Die Notiz zu Läufen ändern</translation>
    </message>
    <message>
      <source>The new note</source>
      <translation>Die neue Notiz</translation>
    </message>
    <message>
      <source>Write runs to a file for another history</source>
      <translation>Läufe für einen anderen Verlauf in eine Datei schreiben</translation>
    </message>
    <message>
      <source>The file to write</source>
      <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
      <source>Add the runs of such a file</source>
      <translation>Die Läufe aus einer solchen Datei hinzufügen</translation>
    </message>
    <message>
      <source>The file to read</source>
      <translation>Die zu lesende Datei</translation>
    </message>
    <message>
      <source>Play the seeds that interrupted runs lack</source>
      <translation>Die fehlenden Seeds unterbrochener Läufe spielen</translation>
    </message>
    <message>
      <source>Write "{}" as FIELD=COLUMN. The fields are: {}.</source>
      <translation>Schreiben Sie „{}“ als FIELD=COLUMN. Die Felder sind: {}.</translation>
    </message>
    <message>
      <source>field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>import needs at least one FILE.</source>
      <translation>import braucht mindestens eine Datei (FILE).</translation>
    </message>
    <message>
      <source>Stopped. Nothing was imported.</source>
      <translation>Gestoppt. Es wurde nichts importiert.</translation>
    </message>
    <message>
      <source> reading</source>
      <translation> wird gelesen</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>Turn flow logs into the task flows/NAME</source>
      <translation>Aus Flow-Logs die Aufgabe flows/NAME machen</translation>
    </message>
    <message>
      <source>Flow logs, gzipped or not, with any ssl and dns logs of theirs</source>
      <translation>Flow-Logs, auch mit gzip gepackt, samt zugehörigen ssl- und dns-Logs</translation>
    </message>
    <message>
      <source>The name of the import</source>
      <translation>Der Name des Imports</translation>
    </message>
    <message>
      <source>Replace an import of that name</source>
      <translation>Einen gleichnamigen Import ersetzen</translation>
    </message>
    <message>
      <source>Delete the import of that name instead</source>
      <translation>Stattdessen den Import dieses Namens löschen</translation>
    </message>
    <message>
      <source>Seconds per tick when it is played as an IoT task</source>
      <translation>Sekunden pro Tick, wenn er als IoT-Aufgabe gespielt wird</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Zuordnung</translation>
    </message>
    <message>
      <source>A saved mapping, a built-in format or a file</source>
      <translation>Eine gespeicherte Zuordnung, ein integriertes Format oder eine Datei</translation>
    </message>
    <message>
      <source>s, ms, us or ns</source>
      <translation>s, ms, us oder ns</translation>
    </message>
    <message>
      <source>The same, for times that are plain numbers</source>
      <translation>Dasselbe für Zeitpunkte, die reine Zahlen sind</translation>
    </message>
    <message>
      <source>day-first or month-first, for dates such as 3/7/2017</source>
      <translation>day-first oder month-first, für Datumsangaben wie 3/7/2017</translation>
    </message>
    <message>
      <source>Count this label as {}</source>
      <translation>Dieses Label als {} zählen</translation>
    </message>
    <message>
      <source>Keep the mapping, so that such files are recognised from now on</source>
      <translation>Die Zuordnung behalten, damit solche Dateien künftig erkannt werden</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Train, grade and compare network-defence agents.</source>
      <translation>Agenten zur Netzwerkverteidigung trainieren, bewerten und vergleichen.</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>Befehle</translation>
    </message>
    <message>
      <source>Usage</source>
      <translation>Aufruf</translation>
    </message>
    <message>
      <source>Arguments</source>
      <translation>Argumente</translation>
    </message>
    <message>
      <source>REQUIRED</source>
      <translation>ERFORDERLICH</translation>
    </message>
    <message>
      <source>Print this help</source>
      <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
      <source>Print the version</source>
      <translation>Die Version ausgeben</translation>
    </message>
    <message>
      <source>redteam takes one task at a time.</source>
      <translation>redteam nimmt nur eine Aufgabe auf einmal.</translation>
    </message>
    <message>
      <source>The weak spots were saved, but their runs were not stored. {}</source>
      <translation>Die Schwachstellen wurden gespeichert, ihre Läufe aber nicht. {}</translation>
    </message>
    <message>
      <source>{} was not written, since there is no weak spot to put in it.</source>
      <translation>{} wurde nicht geschrieben, da es keine Schwachstelle dafür gibt.</translation>
    </message>
    <message>
      <source>Find the attacks that beat an agent, and train them away</source>
      <translation>Angriffe finden, die einen Agenten schlagen, und ihn dagegen trainieren</translation>
    </message>
    <message>
      <source>The agent to attack</source>
      <translation>Der anzugreifende Agent</translation>
    </message>
    <message>
      <source>Write the worst weak spot here, as a task</source>
      <translation>Die schlimmste Schwachstelle als Aufgabe hierhin schreiben</translation>
    </message>
    <message>
      <source>Train against the attacks, and write the policy here</source>
      <translation>Gegen die Angriffe trainieren und die Policy hierhin schreiben</translation>
    </message>
    <message>
      <source>Rounds of training and searching</source>
      <translation>Runden aus Training und Suche</translation>
    </message>
    <message>
      <source>The seed of the search</source>
      <translation>Der Seed der Suche</translation>
    </message>
    <message>
      <source>The seeds of the stored runs</source>
      <translation>Die Seeds der gespeicherten Läufe</translation>
    </message>
    <message>
      <source>Write a report on stored runs</source>
      <translation>Einen Bericht über gespeicherte Läufe schreiben</translation>
    </message>
    <message>
      <source>A .html, .pdf, .json, .csv or .md file</source>
      <translation>Eine Datei mit der Endung .html, .pdf, .json, .csv oder .md</translation>
    </message>
    <message>
      <source>About {}</source>
      <translation>Über {}</translation>
    </message>
    <message>
      <source>{} To run without storing, add --no-history.</source>
      <translation>{} Mit --no-history läuft es ohne Speichern.</translation>
    </message>
    <message>
      <source>{} on {}: {}</source>
      <translation>{} bei {}: {}</translation>
    </message>
    <message>
      <source>"netdojo history resume {}" plays the rest.</source>
      <translation>„netdojo history resume {}“ spielt den Rest.</translation>
    </message>
    <message>
      <source>Not every run was stored. {}</source>
      <translation>Nicht jeder Lauf wurde gespeichert. {}</translation>
    </message>
    <message>
      <source>Grade agents on tasks</source>
      <translation>Agenten anhand von Aufgaben bewerten</translation>
    </message>
    <message>
      <source>Numbers and ranges</source>
      <translation>Zahlen und Bereiche</translation>
    </message>
    <message>
      <source>Write a report; the extension chooses the format</source>
      <translation>Einen Bericht schreiben; die Endung bestimmt das Format</translation>
    </message>
    <message>
      <source>Write a line of JSON per decision</source>
      <translation>Pro Entscheidung eine Zeile JSON schreiben</translation>
    </message>
    <message>
      <source>A name for these runs</source>
      <translation>Ein Name für diese Läufe</translation>
    </message>
    <message>
      <source>Print the original projects' [START], [STEP] and [END] lines</source>
      <translation>Die Zeilen [START], [STEP] und [END] der ursprünglichen Projekte ausgeben</translation>
    </message>
    <message>
      <source>A short trial: 3 seeds of 10 ticks</source>
      <translation>Ein kurzer Probelauf: 3 Seeds zu 10 Ticks</translation>
    </message>
    <message>
      <source>Serving OpenEnv at {}. Ctrl-C stops it.</source>
      <translation>OpenEnv läuft unter {}. Strg+C beendet es.</translation>
    </message>
    <message>
      <source>Let outside agents play over OpenEnv</source>
      <translation>Externe Agenten über OpenEnv spielen lassen</translation>
    </message>
    <message>
      <source>The address to listen on; other than loopback it needs --token or --public</source>
      <translation>Die Adresse, auf der gelauscht wird; außer Loopback braucht sie --token oder --public</translation>
    </message>
    <message>
      <source>0 takes any free one</source>
      <translation>0 wählt einen beliebigen freien</translation>
    </message>
    <message>
      <source>A secret that clients must give</source>
      <translation>Ein Geheimnis, das Clients angeben müssen</translation>
    </message>
    <message>
      <source>Let anyone in who can reach the address</source>
      <translation>Jeden zulassen, der die Adresse erreicht</translation>
    </message>
    <message>
      <source>Environments open at once</source>
      <translation>Gleichzeitig offene Umgebungen</translation>
    </message>
    <message>
      <source>After which a silent session is closed</source>
      <translation>Zeit, nach der eine inaktive Sitzung geschlossen wird</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <source>Ticks</source>
      <translation>Ticks</translation>
    </message>
    <message>
      <source>Pass mark</source>
      <translation>Mindestscore</translation>
    </message>
    <message>
      <source>List the tasks, or print one as a file</source>
      <translation>Die Aufgaben auflisten oder eine als Datei ausgeben</translation>
    </message>
    <message>
      <source>Print a task as a file that --task accepts</source>
      <translation>Eine Aufgabe als Datei ausgeben, die --task annimmt</translation>
    </message>
    <message>
      <source>A task's id or file</source>
      <translation>ID oder Datei einer Aufgabe</translation>
    </message>
    <message>
      <source>Change a parameter first</source>
      <translation>Zuvor einen Parameter ändern</translation>
    </message>
    <message>
      <source>train needs --task, or --resume.</source>
      <translation>train braucht --task oder --resume.</translation>
    </message>
    <message>
      <source>The policy was saved, but its run was not stored. {}</source>
      <translation>Die Policy wurde gespeichert, ihr Lauf aber nicht. {}</translation>
    </message>
    <message>
      <source>Train a policy with PPO</source>
      <translation>Eine Policy mit PPO trainieren</translation>
    </message>
    <message>
      <source>The policy file to write</source>
      <translation>Die zu schreibende Policy-Datei</translation>
    </message>
    <message>
      <source>Decisions to learn from, rounded up to batches of {}</source>
      <translation>Entscheidungen, aus denen gelernt wird, aufgerundet auf Batches zu {}</translation>
    </message>
    <message>
      <source>The training seed, or several such as 1-5, of which the best is kept</source>
      <translation>Der Trainings-Seed oder mehrere wie 1-5, von denen der beste behalten wird</translation>
    </message>
    <message>
      <source>Go on with the training of this policy file</source>
      <translation>Das Training dieser Policy-Datei fortsetzen</translation>
    </message>
    <message>
      <source>Advanced</source>
      <translation>Erweitert</translation>
    </message>
    <message>
      <source>The widths of the hidden layers</source>
      <translation>Die Breiten der verdeckten Schichten</translation>
    </message>
    <message>
      <source>{} is required.</source>
      <translation>{} ist erforderlich.</translation>
    </message>
    <message>
      <source>{} needs a value.</source>
      <translation>{} braucht einen Wert.</translation>
    </message>
    <message>
      <source>{} can be given only once.</source>
      <translation>{} darf nur einmal angegeben werden.</translation>
    </message>
    <message>
      <source>{0} must be a number from {2} to {3}, not "{1}".</source>
      <translation>{0} muss eine Zahl von {2} bis {3} sein, nicht „{1}“.</translation>
    </message>
    <message>
      <source>{} cannot be "{}".</source>
      <translation>{} kann nicht „{}“ sein.</translation>
    </message>
    <message>
      <source>{} needs {}.</source>
      <translation>{} braucht {}.</translation>
    </message>
    <message>
      <source>{} and {} cannot be given together.</source>
      <translation>{} und {} können nicht zusammen angegeben werden.</translation>
    </message>
    <message>
      <source>Not understood: {}</source>
      <translation>Nicht verstanden: {}</translation>
    </message>
    <message>
      <source>Run with --help to see the options.</source>
      <translation>Mit --help sehen Sie die Optionen.</translation>
    </message>
    <message>
      <source>No episode is running. Reset first.</source>
      <translation>Es läuft keine Episode. Zuerst ist ein Reset nötig.</translation>
    </message>
    <message>
      <source>There must be one action or seed for each environment.</source>
      <translation>Für jede Umgebung muss es genau eine Aktion oder einen Seed geben.</translation>
    </message>
    <message>
      <source>The agent gave {} actions for {} observations.</source>
      <translation>Der Agent lieferte {} Aktionen für {} Beobachtungen.</translation>
    </message>
    <message>
      <source>{} has no labels, so there is no grade.</source>
      <translation>{} hat keine Labels, daher gibt es keine Bewertung.</translation>
    </message>
    <message>
      <source>Other machines could reach {}. Give --token, or --public to let anyone in.</source>
      <translation>Andere Rechner könnten {} erreichen. Geben Sie --token an, oder --public, um jeden zuzulassen.</translation>
    </message>
    <message>
      <source>"{}" is not an address such as 127.0.0.1 or 0.0.0.0.</source>
      <translation>„{}“ ist keine Adresse wie 127.0.0.1 oder 0.0.0.0.</translation>
    </message>
    <message>
      <source>Cannot listen on {} port {}: {}.</source>
      <translation>Lauschen auf {}, Port {}, nicht möglich: {}.</translation>
    </message>
    <message>
      <source>agent</source>
      <translation>Agent</translation>
    </message>
    <message>
      <source>An outside agent cannot be played again, and only its first episodes' decisions are kept.</source>
      <translation>Ein externer Agent lässt sich nicht erneut spielen, und nur die Entscheidungen seiner ersten Episoden werden aufbewahrt.</translation>
    </message>
    <message>
      <source>The agent of this run is not the one that played it.</source>
      <translation>Der Agent dieses Laufs ist nicht der, der ihn gespielt hat.</translation>
    </message>
    <message>
      <source>"{}" could have a decimal comma or a thousands separator. Save the file with plain numbers.</source>
      <translation>„{}“ könnte ein Dezimalkomma oder ein Tausendertrennzeichen enthalten. Speichern Sie die Datei mit unformatierten Zahlen.</translation>
    </message>
    <message>
      <source>Start time</source>
      <translation>Startzeit</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Source address</source>
      <translation>Quelladresse</translation>
    </message>
    <message>
      <source>Destination address</source>
      <translation>Zieladresse</translation>
    </message>
    <message>
      <source>Source port</source>
      <translation>Quellport</translation>
    </message>
    <message>
      <source>Destination port</source>
      <translation>Zielport</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protokoll</translation>
    </message>
    <message>
      <source>Bytes sent</source>
      <translation>Bytes gesendet</translation>
    </message>
    <message>
      <source>Bytes received</source>
      <translation>Bytes empfangen</translation>
    </message>
    <message>
      <source>Bytes, both ways</source>
      <translation>Bytes gesamt</translation>
    </message>
    <message>
      <source>Packets sent</source>
      <translation>Pakete gesendet</translation>
    </message>
    <message>
      <source>Packets received</source>
      <translation>Pakete empfangen</translation>
    </message>
    <message>
      <source>Packets, both ways</source>
      <translation>Pakete gesamt</translation>
    </message>
    <message>
      <source>Packet size variance</source>
      <translation>Paketgrößenvarianz</translation>
    </message>
    <message>
      <source>Mean packet gap</source>
      <translation>Mittl. Paketabstand</translation>
    </message>
    <message>
      <source>Deviation of the gap</source>
      <translation>Streuung des Abstands</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>Kind of attack</source>
      <translation>Angriffsart</translation>
    </message>
    <message>
      <source>unit</source>
      <translation>Einheit</translation>
    </message>
    <message>
      <source>mapping</source>
      <translation>Zuordnung</translation>
    </message>
    <message>
      <source>The file lacks these columns of the mapping: {}. It has: {}.</source>
      <translation>Der Datei fehlen diese Spalten der Zuordnung: {}. Sie enthält: {}.</translation>
    </message>
    <message>
      <source>This looks like a {} log, but lacks these columns: {}. Export it with them, or map the columns that it has.</source>
      <translation>Das sieht nach einem Log im Format {} aus, doch diese Spalten fehlen: {}. Exportieren Sie es mit ihnen, oder ordnen Sie die vorhandenen Spalten zu.</translation>
    </message>
    <message>
      <source>No known format has these columns: {}. Say what they mean in the import dialog, or with --map FIELD=COLUMN.</source>
      <translation>Kein bekanntes Format hat diese Spalten: {}. Geben Sie ihre Bedeutung im Importdialog oder mit --map FIELD=COLUMN an.</translation>
    </message>
    <message>
      <source>label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>None of the labels is a usual word for benign: {}. Say which are benign, or that one is an attack.</source>
      <translation>Keines der Labels ist ein übliches Wort für gutartig: {}. Geben Sie an, welche gutartig sind oder dass eines ein Angriff ist.</translation>
    </message>
    <message>
      <source>There is a header, but no flow under it. {}</source>
      <translation>Es gibt eine Kopfzeile, aber keinen Flow darunter. {}</translation>
    </message>
    <message>
      <source>These logs hold TLS or DNS records, but no flows. Import them together with their conn log.</source>
      <translation>Diese Logs enthalten TLS- oder DNS-Einträge, aber keine Flows. Importieren Sie sie zusammen mit ihrem conn-Log.</translation>
    </message>
    <message>
      <source>The logs supply no feature. Map at least one column with bytes, packets, a duration, a port or a protocol.</source>
      <translation>Die Logs liefern kein Merkmal. Ordnen Sie mindestens eine Spalte mit Bytes, Paketen, Dauer, Port oder Protokoll zu.</translation>
    </message>
    <message>
      <source>kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <source>There is an import "{}" already. Choose another name, or replace it.</source>
      <translation>Es gibt bereits einen Import „{}“. Wählen Sie einen anderen Namen, oder ersetzen Sie ihn.</translation>
    </message>
    <message>
      <source>import</source>
      <translation>Import</translation>
    </message>
    <message>
      <source>This JSON does not have an object on each line. Write the log as JSON lines, for example with "jq -c '.[]'".</source>
      <translation>Dieses JSON hat nicht in jeder Zeile ein Objekt. Schreiben Sie das Log als JSON Lines, zum Beispiel mit „jq -c '.[]'“.</translation>
    </message>
    <message>
      <source>The file starts with nothing but empty lines.</source>
      <translation>Die Datei beginnt mit lauter Leerzeilen.</translation>
    </message>
    <message>
      <source>A later header in the file lacks these columns: {}.</source>
      <translation>Einer späteren Kopfzeile in der Datei fehlen diese Spalten: {}.</translation>
    </message>
    <message>
      <source>This is a packet capture. Turn it into flows first, for example with "zeek -r FILE", and import conn.log.</source>
      <translation>Dies ist ein Paketmitschnitt. Wandeln Sie ihn zuerst in Flows um, zum Beispiel mit „zeek -r FILE“, und importieren Sie conn.log.</translation>
    </message>
    <message>
      <source>This is a spreadsheet or a zip archive. Save the sheet as CSV, or unpack the archive, and import that.</source>
      <translation>Dies ist eine Tabellendatei oder ein ZIP-Archiv. Speichern Sie das Blatt als CSV oder entpacken Sie das Archiv, und importieren Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>This is UTF-16 text. Save it as UTF-8 and import that.</source>
      <translation>Dies ist UTF-16-Text. Speichern Sie ihn als UTF-8 und importieren Sie ihn dann.</translation>
    </message>
    <message>
      <source>This is not a text file. Export the flows as CSV or JSON lines and import that.</source>
      <translation>Dies ist keine Textdatei. Exportieren Sie die Flows als CSV oder JSON Lines und importieren Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>The file is empty. Check that it was written and copied whole.</source>
      <translation>Die Datei ist leer. Prüfen Sie, ob sie vollständig geschrieben und kopiert wurde.</translation>
    </message>
    <message>
      <source>A line is longer than the limit of {} MB. Check that this is a flow log with a flow per line, and that no quote is left open.</source>
      <translation>Eine Zeile überschreitet die Grenze von {} MB. Prüfen Sie, ob dies ein Flow-Log mit einem Flow pro Zeile ist und kein Anführungszeichen offen bleibt.</translation>
    </message>
    <message>
      <source>The file is cut off in the middle of a row. Copy it again, or remove its last line.</source>
      <translation>Die Datei bricht mitten in einer Zeile ab. Kopieren Sie sie erneut, oder entfernen Sie die letzte Zeile.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
      <source>Cannot read the file: {}.</source>
      <translation>Die Datei kann nicht gelesen werden: {}.</translation>
    </message>
    <message>
      <source>The first line is longer than the limit of {} kB. Check that this is a flow log with a flow per line.</source>
      <translation>Die erste Zeile überschreitet die Grenze von {} kB. Prüfen Sie, ob dies ein Flow-Log mit einem Flow pro Zeile ist.</translation>
    </message>
    <message>
      <source>The gzip stream is cut off or damaged. Copy the file again.</source>
      <translation>Der gzip-Datenstrom ist abgeschnitten oder beschädigt. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>The gzip stream unpacks to more than the limit of {} times its size. If it really is a log, unpack it first.</source>
      <translation>Der gzip-Datenstrom wächst beim Entpacken auf mehr als das erlaubte {}-Fache seiner Größe. Falls es wirklich ein Log ist, entpacken Sie es zuerst.</translation>
    </message>
    <message>
      <source>The logs have more than the limit of {} rows. Import a part of them.</source>
      <translation>Die Logs überschreiten die Grenze von {} Zeilen. Importieren Sie einen Teil davon.</translation>
    </message>
    <message>
      <source>The label column has more than {} different values, such as "{}". Check that it is the right column.</source>
      <translation>Die Label-Spalte hat mehr als {} verschiedene Werte, etwa „{}“. Prüfen Sie, ob es die richtige Spalte ist.</translation>
    </message>
    <message>
      <source>The dates are neither all day first nor all month first. Write them as 2017-07-03, or check the date order.</source>
      <translation>Die Datumsangaben beginnen weder alle mit dem Tag noch alle mit dem Monat. Schreiben Sie sie wie 2017-07-03, oder prüfen Sie die Datumsreihenfolge.</translation>
    </message>
    <message>
      <source>The dates could be day first or month first. Say which, with the date order of the mapping or --date-order.</source>
      <translation>Die Datumsangaben könnten mit dem Tag oder dem Monat beginnen. Legen Sie das mit der Datumsreihenfolge der Zuordnung oder mit --date-order fest.</translation>
    </message>
    <message>
      <source>"{}" could have a decimal point or a thousands separator. Save the file with plain numbers.</source>
      <translation>„{}“ könnte einen Dezimalpunkt oder ein Tausendertrennzeichen enthalten. Speichern Sie die Datei mit unformatierten Zahlen.</translation>
    </message>
    <message>
      <source>Most values of the column "{}" cannot be read as {}, such as "{}". Check the mapping and its units.</source>
      <translation>Die meisten Werte der Spalte „{}“ lassen sich nicht als {} lesen, etwa „{}“. Prüfen Sie die Zuordnung und ihre Einheiten.</translation>
    </message>
    <message>
      <source>Another program has kept it locked for a minute. Close that program and try again.</source>
      <translation>Ein anderes Programm sperrt ihn seit einer Minute. Schließen Sie dieses Programm und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The file or its folder is read-only or cannot be opened. Change its permissions, or set NETDOJO_HOME to another folder.</source>
      <translation>Die Datei oder ihr Ordner ist schreibgeschützt oder lässt sich nicht öffnen. Ändern Sie die Rechte, oder setzen Sie NETDOJO_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
      <source>The disk is full or failing. Free some space and try again.</source>
      <translation>Der Datenträger ist voll oder defekt. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The file is damaged, and has been left as it is. Restore it from a backup, or move it away to start a new history.</source>
      <translation>Die Datei ist beschädigt und wurde nicht verändert. Stellen Sie sie aus einer Sicherung wieder her, oder verschieben Sie sie, um einen neuen Verlauf zu beginnen.</translation>
    </message>
    <message>
      <source>Cannot use the history {}. {}</source>
      <translation>Der Verlauf {} kann nicht verwendet werden. {}</translation>
    </message>
    <message>
      <source>It is another program's database. Move it away to start a new history.</source>
      <translation>Es ist die Datenbank eines anderen Programms. Verschieben Sie sie, um einen neuen Verlauf zu beginnen.</translation>
    </message>
    <message>
      <source>It has version {}, and this NetDojo reads up to version {}. Update NetDojo.</source>
      <translation>Er hat Version {}, und dieses NetDojo liest nur bis Version {}. Aktualisieren Sie NetDojo.</translation>
    </message>
    <message>
      <source>There is no run {}. "netdojo history" lists the runs.</source>
      <translation>Es gibt keinen Lauf {}. „netdojo history“ listet die Läufe auf.</translation>
    </message>
    <message>
      <source>Run {}</source>
      <translation>Lauf {}</translation>
    </message>
    <message>
      <source>The stored run is damaged.</source>
      <translation>Der gespeicherte Lauf ist beschädigt.</translation>
    </message>
    <message>
      <source>These runs are more than the limit of {} MB in one file. Export fewer at a time.</source>
      <translation>Diese Läufe überschreiten die Grenze von {} MB pro Datei. Exportieren Sie weniger auf einmal.</translation>
    </message>
    <message>
      <source>This run is being played already.</source>
      <translation>Dieser Lauf wird bereits gespielt.</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Agent</source>
      <translation>Agent</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Seeds</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95%-Intervall</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Beginn</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>{} of {}</source>
      <translation>{} von {}</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>{} It said: {}</source>
      <translation>{} Die Meldung: {}</translation>
    </message>
    <message>
      <source>It works: the model chose {} in {}.</source>
      <translation>Es funktioniert: Das Modell wählte {} in {}.</translation>
    </message>
    <message>
      <source>The server answered with {}, not {}.</source>
      <translation>Der Server antwortete mit {} statt mit {}.</translation>
    </message>
    <message>
      <source>The server needed these changes: {}.</source>
      <translation>Der Server brauchte diese Änderungen: {}.</translation>
    </message>
    <message>
      <source>The server's reply is not a list of models. Check the address.</source>
      <translation>Die Antwort des Servers ist keine Modellliste. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>The API key holds a space, a line break or another character that no key has.</source>
      <translation>Der API-Schlüssel enthält ein Leerzeichen, einen Zeilenumbruch oder ein anderes Zeichen, das in keinem Schlüssel vorkommt.</translation>
    </message>
    <message>
      <source>Strict mode stopped at the first fallback. {} {}</source>
      <translation>Der strikte Modus hat beim ersten Fallback gestoppt. {} {}</translation>
    </message>
    <message>
      <source>Name the model to use at {}.</source>
      <translation>Geben Sie an, welches Modell unter {} verwendet werden soll.</translation>
    </message>
    <message>
      <source>Line {} is not of the form NAME=VALUE.</source>
      <translation>Zeile {} hat nicht die Form NAME=VALUE.</translation>
    </message>
    <message>
      <source>The server's address must look like https://example.org/v1 or localhost:11434.</source>
      <translation>Die Serveradresse muss aussehen wie https://example.org/v1 oder localhost:11434.</translation>
    </message>
    <message>
      <source>The server's address must not hold a password or a query, because addresses are stored with results. Give the key separately.</source>
      <translation>Die Serveradresse darf weder Passwort noch Query enthalten, weil Adressen mit den Ergebnissen gespeichert werden. Geben Sie den Schlüssel getrennt an.</translation>
    </message>
    <message>
      <source>API_BASE_URL is set, so MODEL_NAME must name the model to use there.</source>
      <translation>API_BASE_URL ist gesetzt, daher muss MODEL_NAME das dort zu verwendende Modell nennen.</translation>
    </message>
    <message>
      <source>A language-model agent needs an endpoint or Ollama.</source>
      <translation>Ein Sprachmodell-Agent braucht einen Endpunkt oder Ollama.</translation>
    </message>
    <message>
      <source>last resort</source>
      <translation>Notlösung</translation>
    </message>
    <message>
      <source>A placeholder in the prompt is not closed.</source>
      <translation>Ein Platzhalter im Prompt ist nicht geschlossen.</translation>
    </message>
    <message>
      <source>placeholder</source>
      <translation>Platzhalter</translation>
    </message>
    <message>
      <source>Reached the cap of {} calls to {}. Raise the cap to go on.</source>
      <translation>Das Limit von {} Aufrufen an {} ist erreicht. Erhöhen Sie es, um fortzufahren.</translation>
    </message>
    <message>
      <source>Reached the cap of {} tokens for {}. Raise the cap to go on.</source>
      <translation>Das Limit von {} Tokens für {} ist erreicht. Erhöhen Sie es, um fortzufahren.</translation>
    </message>
    <message>
      <source>A language model cannot be hardened. Choose rules or a policy.</source>
      <translation>Ein Sprachmodell lässt sich nicht härten. Wählen Sie Regeln oder eine Policy.</translation>
    </message>
    <message>
      <source>A search would take millions of calls to a language model, so it is graded on saved weak spots, and {} has none yet. First search against the heuristic or a policy.</source>
      <translation>Eine Suche bräuchte Millionen Aufrufe eines Sprachmodells, daher wird es an gespeicherten Schwachstellen bewertet, und {} hat noch keine. Suchen Sie zuerst gegen die Heuristik oder eine Policy.</translation>
    </message>
    <message>
      <source>The weak spot and the hardened policy need a file each.</source>
      <translation>Die Schwachstelle und die gehärtete Policy brauchen je eine eigene Datei.</translation>
    </message>
    <message>
      <source>Red team</source>
      <translation>Red Team</translation>
    </message>
    <message>
      <source>Audit of {}</source>
      <translation>Audit von {}</translation>
    </message>
    <message>
      <source>✓ Fair</source>
      <translation>✓ Fair</translation>
    </message>
    <message>
      <source>✕ Not fair</source>
      <translation>✕ Nicht fair</translation>
    </message>
    <message>
      <source>Policies</source>
      <translation>Policys</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>Besteht</translation>
    </message>
    <message>
      <source>Reward</source>
      <translation>Belohnung</translation>
    </message>
    <message>
      <source>Each feature alone</source>
      <translation>Jedes Merkmal allein</translation>
    </message>
    <message>
      <source>0.5 is chance</source>
      <translation>0,5 ist Zufall</translation>
    </message>
    <message>
      <source>AUC</source>
      <translation>AUC</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>Audit</translation>
    </message>
    <message>
      <source>95% interval of the difference {}</source>
      <translation>95%-Intervall der Differenz {}</translation>
    </message>
    <message>
      <source>{} · same seeds · ahead in {} of {} episodes</source>
      <translation>{} · gleiche Seeds · vorn in {} von {} Episoden</translation>
    </message>
    <message>
      <source>{} · not paired, because the seeds differ</source>
      <translation>{} · nicht gepaart, da die Seeds verschieden sind</translation>
    </message>
    <message>
      <source>Lead of {}</source>
      <translation>Vorsprung von {}</translation>
    </message>
    <message>
      <source>Over</source>
      <translation>Vor</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Differenz</translation>
    </message>
    <message>
      <source>Chance of a better episode</source>
      <translation>Chance auf bessere Episode</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>eindeutig</translation>
    </message>
    <message>
      <source>cannot tell</source>
      <translation>unklar</translation>
    </message>
    <message>
      <source>Mean of the tasks</source>
      <translation>Mittel der Aufgaben</translation>
    </message>
    <message>
      <source>{}, not paired</source>
      <translation>{}, nicht gepaart</translation>
    </message>
    <message>
      <source>Score by task</source>
      <translation>Score nach Aufgabe</translation>
    </message>
    <message>
      <source>Trained on, against graded on</source>
      <translation>Trainingsaufgabe gegen Bewertungsaufgabe</translation>
    </message>
    <message>
      <source>score, and F1 in brackets; ● marks a task that it was trained on</source>
      <translation>Score, in Klammern F1; ● markiert eine Aufgabe, mit der trainiert wurde</translation>
    </message>
    <message>
      <source>Policy</source>
      <translation>Policy</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>Trainiert mit</translation>
    </message>
    <message>
      <source>Spread over seeds</source>
      <translation>Streuung über Seeds</translation>
    </message>
    <message>
      <source>Interquartile mean</source>
      <translation>Interquartilsmittel</translation>
    </message>
    <message>
      <source>Worst score</source>
      <translation>Tiefster Score</translation>
    </message>
    <message>
      <source>Its seed</source>
      <translation>Sein Seed</translation>
    </message>
    <message>
      <source>These runs have no task in common, so none can be called better</source>
      <translation>Diese Läufe haben keine Aufgabe gemeinsam, daher kann keiner als besser gelten</translation>
    </message>
    <message>
      <source>Scores can be compared only on the same version of the same task.</source>
      <translation>Scores sind nur bei derselben Version derselben Aufgabe vergleichbar.</translation>
    </message>
    <message>
      <source>{} tasks</source>
      <translation>{} Aufgaben</translation>
    </message>
    <message>
      <source>One seed cannot tell {} from {} on {}</source>
      <translation>Ein Seed genügt nicht, um {} und {} bei {} zu unterscheiden</translation>
    </message>
    <message>
      <source>They differ by {}. Run more seeds to learn whether that is luck.</source>
      <translation>Sie unterscheiden sich um {}. Mehr Seeds zeigen, ob das Zufall ist.</translation>
    </message>
    <message>
      <source>{} beats {} on {} by {}</source>
      <translation>{} schlägt {} bei {} um {}</translation>
    </message>
    <message>
      <source>Cannot tell {} from {} on {}</source>
      <translation>Kein klarer Unterschied zwischen {} und {} bei {}</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>△ Includes fallbacks</source>
      <translation>△ Enthält Fallbacks</translation>
    </message>
    <message>
      <source>By scenario</source>
      <translation>Nach Szenario</translation>
    </message>
    <message>
      <source>By attack phase</source>
      <translation>Nach Angriffsphase</translation>
    </message>
    <message>
      <source>✕ Missed attack</source>
      <translation>✕ Angriff übersehen</translation>
    </message>
    <message>
      <source>✕ False alarm</source>
      <translation>✕ Fehlalarm</translation>
    </message>
    <message>
      <source>✓ Right</source>
      <translation>✓ Richtig</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>Warum</translation>
    </message>
    <message>
      <source>{} came too late.</source>
      <translation>{} kam zu spät.</translation>
    </message>
    <message>
      <source>{} was not possible, so {} was played.</source>
      <translation>{} war nicht möglich, daher wurde {} gespielt.</translation>
    </message>
    <message>
      <source>Action probabilities</source>
      <translation>Aktionswahrscheinlichkeiten</translation>
    </message>
    <message>
      <source>{} ms · tokens: {} in, {} out · attempts: {}</source>
      <translation>{} ms · Tokens: {} ein, {} aus · Versuche: {}</translation>
    </message>
    <message>
      <source>From the reply cache</source>
      <translation>Aus dem Antwort-Cache</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>What the agent saw</source>
      <translation>Was der Agent sah</translation>
    </message>
    <message>
      <source>never arrived</source>
      <translation>kam nie an</translation>
    </message>
    <message>
      <source>Tick {}</source>
      <translation>Tick {}</translation>
    </message>
    <message>
      <source>This agent's earlier actions kept this traffic from being sent.</source>
      <translation>Frühere Aktionen dieses Agenten haben verhindert, dass dieser Verkehr gesendet wurde.</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>report format</source>
      <translation>Berichtsformat</translation>
    </message>
    <message>
      <source>NetDojo report</source>
      <translation>NetDojo-Bericht</translation>
    </message>
    <message>
      <source>NetDojo {} · run on {}</source>
      <translation>NetDojo {} · ausgeführt am {}</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Gemeldet</translation>
    </message>
    <message>
      <source>the first {} of {}; a CSV report has them all</source>
      <translation>die ersten {} von {}; ein CSV-Bericht enthält alle</translation>
    </message>
    <message>
      <source>at least {}</source>
      <translation>mindestens {}</translation>
    </message>
    <message>
      <source>at most {}</source>
      <translation>höchstens {}</translation>
    </message>
    <message>
      <source>{} is {} and must be {}.</source>
      <translation>{}: {}, verlangt ist {}.</translation>
    </message>
    <message>
      <source>The score reaches the pass mark of {}, and every limit holds.</source>
      <translation>Der Score erreicht den Mindestscore von {}, und alle Grenzwerte sind eingehalten.</translation>
    </message>
    <message>
      <source>Requirements</source>
      <translation>Anforderungen</translation>
    </message>
    <message>
      <source>judged on the mean of the seeds</source>
      <translation>beurteilt am Mittel der Seeds</translation>
    </message>
    <message>
      <source>Needed</source>
      <translation>Verlangt</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Gemessen</translation>
    </message>
    <message>
      <source>✓ Met</source>
      <translation>✓ Erfüllt</translation>
    </message>
    <message>
      <source>✕ Missed</source>
      <translation>✕ Verfehlt</translation>
    </message>
    <message>
      <source>Score components</source>
      <translation>Score-Bestandteile</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Gewicht</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>final actions over all seeds</source>
      <translation>endgültige Aktionen über alle Seeds</translation>
    </message>
    <message>
      <source>Benign</source>
      <translation>Gutartig</translation>
    </message>
    <message>
      <source>Malicious</source>
      <translation>Bösartig</translation>
    </message>
    <message>
      <source>Who decided, and why</source>
      <translation>Wer entschied und warum</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>Entscheidungen</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Model servers</source>
      <translation>Modellserver</translation>
    </message>
    <message>
      <source>Answered by {}</source>
      <translation>Beantwortet von {}</translation>
    </message>
    <message>
      <source>Taken from the reply cache</source>
      <translation>Aus dem Antwort-Cache entnommen</translation>
    </message>
    <message>
      <source>The flagged flows cannot be listed</source>
      <translation>Die gemeldeten Flows lassen sich nicht auflisten</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>rates over all blocks together; counts per block</source>
      <translation>Raten über alle Blöcke zusammen; Anzahlen pro Block</translation>
    </message>
    <message>
      <source>means per episode</source>
      <translation>Mittelwerte pro Episode</translation>
    </message>
    <message>
      <source>{} on {}</source>
      <translation>{} bei {}</translation>
    </message>
    <message>
      <source>Only {} of {} were played.</source>
      <translation>Gespielt: nur {}. Geplant: {}.</translation>
    </message>
    <message>
      <source>{} flags {} of {} on {}</source>
      <translation>{} meldet {} von {} bei {}</translation>
    </message>
    <message>
      <source>The log has no labels, so there is no grade.</source>
      <translation>Das Log hat keine Labels, daher gibt es keine Bewertung.</translation>
    </message>
    <message>
      <source>{} scores {} on {}</source>
      <translation>{} erreicht {} bei {}</translation>
    </message>
    <message>
      <source>95% interval {} over {}, of which {} pass.</source>
      <translation>95%-Intervall {} über {}, davon {} bestanden.</translation>
    </message>
    <message>
      <source>One seed gives no interval. Run more seeds before you rely on this score.</source>
      <translation>Ein Seed ergibt kein Intervall. Spielen Sie mehr Seeds, bevor Sie sich auf diesen Score verlassen.</translation>
    </message>
    <message>
      <source>About this traffic</source>
      <translation>Über diesen Verkehr</translation>
    </message>
    <message>
      <source>Reproduce</source>
      <translation>Reproduzieren</translation>
    </message>
    <message>
      <source>Simulator version {}, task {} with hash {}.</source>
      <translation>Simulatorversion {}, Aufgabe {} mit Hash {}.</translation>
    </message>
    <message>
      <source>{} flows, read as {}</source>
      <translation>{} Flows, gelesen als {}</translation>
    </message>
    <message>
      <source>There are no labels, so agents will give verdicts and get no grade.</source>
      <translation>Es gibt keine Labels, daher fällen Agenten Urteile und erhalten keine Bewertung.</translation>
    </message>
    <message>
      <source>The first 70% will train and the last 30% grade. {} of those repeat a training flow's features.</source>
      <translation>Die ersten 70% dienen dem Training, die letzten 30% der Bewertung. Davon wiederholen {} die Merkmale eines Trainingsflows.</translation>
    </message>
    <message>
      <source>There are no times, so a random 30% will grade. {} of those repeat a training flow's features.</source>
      <translation>Es gibt keine Zeitangaben, daher dienen zufällige 30% der Bewertung. Davon wiederholen {} die Merkmale eines Trainingsflows.</translation>
    </message>
    <message>
      <source>{} cells could not be read, and count as missing.</source>
      <translation>{} Zellen waren nicht lesbar und gelten als fehlend.</translation>
    </message>
    <message>
      <source>Class balance</source>
      <translation>Klassenverteilung</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>Ohne Label</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>{} of {} features</source>
      <translation>{} von {} Merkmalen</translation>
    </message>
    <message>
      <source>Supplied: {}.</source>
      <translation>Vorhanden: {}.</translation>
    </message>
    <message>
      <source>Unavailable: {}.</source>
      <translation>Nicht verfügbar: {}.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Import</translation>
    </message>
    <message>
      <source>Found no weak spot of {} on {}</source>
      <translation>Keine Schwachstelle von {} bei {} gefunden</translation>
    </message>
    <message>
      <source>{} falls from {} to {} on {}</source>
      <translation>{0} fällt bei {3} von {1} auf {2}</translation>
    </message>
    <message>
      <source>Measured on {} that the search never played. Disguises add up to {:.0f}% at most, each attack does at least {:.0f}% of the usual harm to an undefended network, and the oracle passes it.</source>
      <translation>Gemessen über {}, die in der Suche nie vorkamen. Tarnungen ergeben zusammen höchstens {:.0f}%, jeder Angriff richtet in einem ungeschützten Netz mindestens {:.0f}% des üblichen Schadens an, und das Orakel besteht gegen ihn.</translation>
    </message>
    <message>
      <source>Stopped early</source>
      <translation>Vorzeitig gestoppt</translation>
    </message>
    <message>
      <source>Weak spot {} costs {}</source>
      <translation>Schwachstelle {} kostet {}</translation>
    </message>
    <message>
      <source>95% interval of the loss {}. Saved as the task {}.</source>
      <translation>95%-Intervall des Verlusts {}. Gespeichert als Aufgabe {}.</translation>
    </message>
    <message>
      <source>Hardened, and saved as {}</source>
      <translation>Gehärtet und gespeichert als {}</translation>
    </message>
    <message>
      <source>It is the policy of round {} of {}.</source>
      <translation>Es ist die Policy aus Runde {} von {}.</translation>
    </message>
    <message>
      <source>Its usual grade is {}, against {} before. A new search takes {} off it, against {} before.</source>
      <translation>Ihre übliche Bewertung ist {}, zuvor {}. Eine neue Suche senkt sie um {}, zuvor um {}.</translation>
    </message>
    <message>
      <source>Its worst weak spot is {}. {}</source>
      <translation>Ihre schlimmste Schwachstelle ist {}. {}</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>Suche läuft</translation>
    </message>
    <message>
      <source>Search {}, generation {}: lowest grade {}</source>
      <translation>Suche {}, Generation {}: tiefste Bewertung {}</translation>
    </message>
    <message>
      <source>Hardening, round {}</source>
      <translation>Härtung, Runde {}</translation>
    </message>
    <message>
      <source>Searching against the hardened policy</source>
      <translation>Suche gegen die gehärtete Policy</translation>
    </message>
    <message>
      <source>Grading on the weak spots</source>
      <translation>Bewertung an den Schwachstellen</translation>
    </message>
    <message>
      <source>Hardening</source>
      <translation>Härtung</translation>
    </message>
    <message>
      <source>on validation seeds</source>
      <translation>auf Validierungs-Seeds</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Üblich</translation>
    </message>
    <message>
      <source>Worst case</source>
      <translation>Worst Case</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suche</translation>
    </message>
    <message>
      <source>the lowest grade of each generation, on the search's own seeds</source>
      <translation>die tiefste Bewertung jeder Generation, auf den eigenen Seeds der Suche</translation>
    </message>
    <message>
      <source>Generation</source>
      <translation>Generation</translation>
    </message>
    <message>
      <source>Search {}</source>
      <translation>Suche {}</translation>
    </message>
    <message>
      <source>{} was graded on the saved weak spots of {}</source>
      <translation>{} wurde an den gespeicherten Schwachstellen von {} bewertet</translation>
    </message>
    <message>
      <source>A search against a language model would take millions of calls.</source>
      <translation>Eine Suche gegen ein Sprachmodell bräuchte Millionen Aufrufe.</translation>
    </message>
    <message>
      <source>Tick</source>
      <translation>Tick</translation>
    </message>
    <message>
      <source>Cumulative reward</source>
      <translation>Kumulierte Belohnung</translation>
    </message>
    <message>
      <source>mean and 95% band over {}</source>
      <translation>Mittel, 95%-Band, {}</translation>
    </message>
    <message>
      <source>mean, 95% interval and single seeds</source>
      <translation>Mittel, 95%-Intervall und einzelne Seeds</translation>
    </message>
    <message>
      <source>pass mark</source>
      <translation>Mindestscore</translation>
    </message>
    <message>
      <source>best blind</source>
      <translation>beste blinde</translation>
    </message>
    <message>
      <source>oracle</source>
      <translation>Orakel</translation>
    </message>
    <message>
      <source>seed {}</source>
      <translation>Seed {}</translation>
    </message>
    <message>
      <source>seeds</source>
      <translation>Seeds</translation>
    </message>
    <message>
      <source>simulator version</source>
      <translation>Simulatorversion</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>Blind</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>Orakel</translation>
    </message>
    <message>
      <source>Seeds passed</source>
      <translation>Seeds bestanden</translation>
    </message>
    <message>
      <source>share of decisions that were right</source>
      <translation>Anteil der richtigen Entscheidungen</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Aufwand</translation>
    </message>
    <message>
      <source>Time each</source>
      <translation>Zeit je Entsch.</translation>
    </message>
    <message>
      <source>Calls</source>
      <translation>Aufrufe</translation>
    </message>
    <message>
      <source>Wait per call</source>
      <translation>Dauer je Aufruf</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Settings that differ</source>
      <translation>Abweichende Einstellungen</translation>
    </message>
    <message>
      <source>the first {} of {}</source>
      <translation>die ersten {} von {}</translation>
    </message>
    <message>
      <source>{}, version {}</source>
      <translation>{}, Version {}</translation>
    </message>
    <message>
      <source>{} (run {})</source>
      <translation>{} (Lauf {})</translation>
    </message>
    <message>
      <source>Million steps</source>
      <translation>Mio. Schritte</translation>
    </message>
    <message>
      <source>What it relies on</source>
      <translation>Worauf sie sich stützt</translation>
    </message>
    <message>
      <source>decisions that change when one feature is shuffled</source>
      <translation>Entscheidungen, die sich ändern, wenn ein Merkmal gemischt wird</translation>
    </message>
    <message>
      <source>Grade in training</source>
      <translation>Bewertung im Training</translation>
    </message>
    <message>
      <source>on validation seeds; mean and range of {} training seeds</source>
      <translation>auf Validierungs-Seeds; Mittel und Spanne von {} Trainings-Seeds</translation>
    </message>
    <message>
      <source>Heuristic</source>
      <translation>Heuristik</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>Entropie</translation>
    </message>
    <message>
      <source>Nats</source>
      <translation>Nats</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>Verluste</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Verlust</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>1,000/s</source>
      <translation>1000/s</translation>
    </message>
    <message>
      <source>per decision</source>
      <translation>pro Entscheidung</translation>
    </message>
    <message>
      <source>of its choices</source>
      <translation>ihrer Entscheidungen</translation>
    </message>
    <message>
      <source>critic</source>
      <translation>Critic</translation>
    </message>
    <message>
      <source>actor</source>
      <translation>Actor</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>PPO on {}. This is the best checkpoint by validation grade: {} after {} steps of training seed {}.</source>
      <translation>PPO mit {}. Dies ist der beste Checkpoint nach Validierungsbewertung: {} nach {} Schritten von Trainings-Seed {}.</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>Startet…</translation>
    </message>
    <message>
      <source>best grade {} (heuristic {}) · {} steps/s · about {} left</source>
      <translation>beste Bewertung {} (Heuristik {}) · {} Schritte/s · noch etwa {}</translation>
    </message>
    <message>
      <source>The policy could not be graded</source>
      <translation>Die Policy konnte nicht bewertet werden</translation>
    </message>
    <message>
      <source>Trained for {} steps in {}. The best checkpoint is the agent "{}".</source>
      <translation>{} Schritte in {} trainiert. Der beste Checkpoint ist der Agent „{}“.</translation>
    </message>
    <message>
      <source>! Diverged</source>
      <translation>! Divergiert</translation>
    </message>
    <message>
      <source>Training diverged, and the last good checkpoint was kept. Try a lower learning rate.</source>
      <translation>Das Training ist divergiert; der letzte gute Checkpoint wurde behalten. Versuchen Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
      <source>■ Stopped</source>
      <translation>■ Gestoppt</translation>
    </message>
    <message>
      <source>Stopped at {}. Resuming gives the same policy as never having stopped.</source>
      <translation>Bei {} gestoppt. Fortsetzen ergibt dieselbe Policy wie ohne Unterbrechung.</translation>
    </message>
    <message>
      <source>no interval</source>
      <translation>kein Intervall</translation>
    </message>
    <message>
      <source>{} to {}</source>
      <translation>{} bis {}</translation>
    </message>
    <message>
      <source>{:.3g} µs</source>
      <translation>{:.3g} µs</translation>
    </message>
    <message>
      <source>{:.3g} ms</source>
      <translation>{:.3g} ms</translation>
    </message>
    <message>
      <source>{:.2g} s</source>
      <translation>{:.2g} s</translation>
    </message>
    <message>
      <source>{:.0f} min</source>
      <translation>{:.0f} min</translation>
    </message>
    <message>
      <source>{:.1f} h</source>
      <translation>{:.1f} h</translation>
    </message>
    <message>
      <source>1 episode</source>
      <translation>1 Episode</translation>
    </message>
    <message>
      <source>{} episodes</source>
      <translation>{} Episoden</translation>
    </message>
    <message>
      <source>1 seed</source>
      <translation>1 Seed</translation>
    </message>
    <message>
      <source>{} seeds</source>
      <translation>{} Seeds</translation>
    </message>
    <message>
      <source>1 block</source>
      <translation>1 Block</translation>
    </message>
    <message>
      <source>{} blocks</source>
      <translation>{} Blöcke</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>Wartet</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>! Error</source>
      <translation>! Fehler</translation>
    </message>
    <message>
      <source>△ {} fallback</source>
      <translation>△ {} Fallback</translation>
    </message>
    <message>
      <source>No grade</source>
      <translation>Unbewertet</translation>
    </message>
    <message>
      <source>✓ Pass</source>
      <translation>✓ Bestanden</translation>
    </message>
    <message>
      <source>✕ Fail</source>
      <translation>✕ Verfehlt</translation>
    </message>
    <message>
      <source>About {} model calls and {} tokens: {} at {} a call.</source>
      <translation>Etwa {} Modellaufrufe und {} Tokens: {} bei {} pro Aufruf.</translation>
    </message>
    <message>
      <source>{} That is above the cap, where the run will stop.</source>
      <translation>{} Das liegt über dem Limit, an dem der Lauf stoppt.</translation>
    </message>
    <message>
      <source>under a second</source>
      <translation>unter einer Sekunde</translation>
    </message>
    <message>
      <source>about {}</source>
      <translation>etwa {}</translation>
    </message>
    <message>
      <source>{} of {} episodes</source>
      <translation>{} von {} Episoden</translation>
    </message>
    <message>
      <source>{} · {} model calls</source>
      <translation>{} · {} Modellaufrufe</translation>
    </message>
    <message>
      <source>{} · about {} left</source>
      <translation>{} · noch etwa {}</translation>
    </message>
    <message>
      <source>Degraded: a fallback made {} of the decisions, so this is not the grade of {}. {}</source>
      <translation>Eingeschränkt: Ein Fallback traf {} der Entscheidungen, daher ist dies nicht die Bewertung von {}. {}</translation>
    </message>
    <message>
      <source>The best blind policy ({}) scores {} and the oracle {}, on {}.</source>
      <translation>Die beste blinde Policy ({}) erreicht {} und das Orakel {}, gemessen über {}.</translation>
    </message>
    <message>
      <source>Usual and worst case</source>
      <translation>Üblich und Worst Case</translation>
    </message>
    <message>
      <source>the lowest score over the weak spots that each agent played</source>
      <translation>der tiefste Score über die Schwachstellen, die der jeweilige Agent gespielt hat</translation>
    </message>
    <message>
      <source>Worst on</source>
      <translation>Am tiefsten bei</translation>
    </message>
    <message>
      <source>Weak spots</source>
      <translation>Schwachstellen</translation>
    </message>
    <message>
      <source>The decisions of this seed were not kept, and a model is never asked again just to show them.</source>
      <translation>Die Entscheidungen dieses Seeds wurden nicht aufbewahrt, und ein Modell wird nie erneut gefragt, nur um sie anzuzeigen.</translation>
    </message>
    <message>
      <source>Playing this seed again does not give the episode that was graded, so it is not shown.</source>
      <translation>Erneutes Spielen dieses Seeds ergibt nicht die bewertete Episode, daher wird sie nicht angezeigt.</translation>
    </message>
    <message>
      <source>status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>The run was played by version {} of the simulator, and this is version {}, whose episodes differ.</source>
      <translation>Der Lauf wurde mit Version {} des Simulators gespielt; dies ist Version {}, deren Episoden abweichen.</translation>
    </message>
    <message>
      <source>The task of this run is not the one that it was played on.</source>
      <translation>Die Aufgabe dieses Laufs ist nicht die, mit der er gespielt wurde.</translation>
    </message>
    <message>
      <source>A run needs at least one task and one agent.</source>
      <translation>Ein Lauf braucht mindestens eine Aufgabe und einen Agenten.</translation>
    </message>
    <message>
      <source>It has played all of its seeds.</source>
      <translation>Er hat alle seine Seeds gespielt.</translation>
    </message>
    <message>
      <source>Cannot write {}: {}.</source>
      <translation>{} kann nicht geschrieben werden: {}.</translation>
    </message>
    <message>
      <source>Cannot create the folder {}: {}.</source>
      <translation>Der Ordner {} kann nicht erstellt werden: {}.</translation>
    </message>
    <message>
      <source>"{}" is a built-in name. Choose another.</source>
      <translation>„{}“ ist ein vordefinierter Name. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>"{}" cannot be a name. Use up to 64 letters and digits, with spaces, dots or hyphens between them.</source>
      <translation>„{}“ ist als Name nicht möglich. Verwenden Sie bis zu 64 Buchstaben und Ziffern, mit Leerzeichen, Punkten oder Bindestrichen dazwischen.</translation>
    </message>
    <message>
      <source>The file holds a policy, but not the state that its training needs to go on.</source>
      <translation>Die Datei enthält eine Policy, aber nicht den Zustand, der zum Fortsetzen ihres Trainings nötig ist.</translation>
    </message>
    <message>
      <source>Resuming keeps the settings and seeds of the file. It was trained as: {}</source>
      <translation>Beim Fortsetzen gelten die Einstellungen und Seeds der Datei. Trainiert wurde sie mit: {}</translation>
    </message>
    <message>
      <source>The steps cannot change, since some of the training seeds have ended.</source>
      <translation>Die Schrittzahl lässt sich nicht ändern, da einige Trainings-Seeds bereits beendet sind.</translation>
    </message>
    <message>
      <source>The name "{}" is taken. Choose another.</source>
      <translation>Der Name „{}“ ist vergeben. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>{} was trained on other tasks, or on other versions of these.</source>
      <translation>{} wurde mit anderen Aufgaben oder anderen Versionen dieser Aufgaben trainiert.</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Herauszoomen</translation>
    </message>
    <message>
      <source>Save chart…</source>
      <translation>Diagramm speichern…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Diagramm speichern</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
      <source>SVG drawing (*.svg)</source>
      <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
      <source>CSV table (*.csv)</source>
      <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
      <source>chart format</source>
      <translation>Diagrammformat</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>Wahrheit</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Missed attacks</source>
      <translation>Übersehen</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>Fehlalarme</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Uneinig</translation>
    </message>
    <message>
      <source>Fallbacks</source>
      <translation>Fallbacks</translation>
    </message>
    <message>
      <source>Decisions appear once an episode has finished.</source>
      <translation>Entscheidungen erscheinen, sobald eine Episode beendet ist.</translation>
    </message>
    <message>
      <source>No decision of this seed is of that kind.</source>
      <translation>Dieser Seed hat keine Entscheidung dieser Art.</translation>
    </message>
    <message>
      <source>Resume training</source>
      <translation>Training fortsetzen</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>Sprachmodell</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Trained policy</source>
      <translation>Trainierte Policy</translation>
    </message>
    <message>
      <source>&amp;Kind</source>
      <translation>&amp;Art</translation>
    </message>
    <message>
      <source>Train a policy in the Train tab, or open a policy file.</source>
      <translation>Trainieren Sie eine Policy im Tab „Training“, oder öffnen Sie eine Policy-Datei.</translation>
    </message>
    <message>
      <source>My model</source>
      <translation>Mein Modell</translation>
    </message>
    <message>
      <source>My rules</source>
      <translation>Meine Regeln</translation>
    </message>
    <message>
      <source>My policy</source>
      <translation>Meine Policy</translation>
    </message>
    <message>
      <source>No policy is open.</source>
      <translation>Keine Policy geöffnet.</translation>
    </message>
    <message>
      <source>There is no system keychain, so the key is kept only until you quit.</source>
      <translation>Es gibt keinen System-Schlüsselbund, daher bleibt der Schlüssel nur bis zum Beenden erhalten.</translation>
    </message>
    <message>
      <source>&amp;Name</source>
      <translation>&amp;Name</translation>
    </message>
    <message>
      <source>Open file…</source>
      <translation>Datei öffnen…</translation>
    </message>
    <message>
      <source>Share as file…</source>
      <translation>Als Datei teilen…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Saved {}. {}</source>
      <translation>{} gespeichert. {}</translation>
    </message>
    <message>
      <source>Delete %1? Its runs stay in the history.</source>
      <translation>%1 löschen? Die zugehörigen Läufe bleiben im Verlauf.</translation>
    </message>
    <message>
      <source>Deleted %1</source>
      <translation>%1 gelöscht</translation>
    </message>
    <message>
      <source>Open file</source>
      <translation>Datei öffnen</translation>
    </message>
    <message>
      <source>JSON (*.json)</source>
      <translation>JSON (*.json)</translation>
    </message>
    <message>
      <source>Share as file</source>
      <translation>Als Datei teilen</translation>
    </message>
    <message>
      <source>Strict: stop the run at the first fallback</source>
      <translation>Strikt: Lauf beim ersten Fallback stoppen</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>Server</translation>
    </message>
    <message>
      <source>Sampling and limits</source>
      <translation>Sampling und Limits</translation>
    </message>
    <message>
      <source>the heuristic</source>
      <translation>die Heuristik</translation>
    </message>
    <message>
      <source>no defence (allow or monitor)</source>
      <translation>keine Abwehr (allow oder monitor)</translation>
    </message>
    <message>
      <source>Last resort</source>
      <translation>Notlösung</translation>
    </message>
    <message>
      <source>Last:</source>
      <translation>Zuletzt:</translation>
    </message>
    <message>
      <source> s</source>
      <translation> s</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Per server and run; 0 means no cap. Automatic is %L1 for a remote server and none for a local one.</source>
      <translation>Pro Server und Lauf; 0 bedeutet kein Limit. Automatisch heißt %L1 bei einem entfernten Server und kein Limit bei einem lokalen.</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatur</translation>
    </message>
    <message>
      <source>0 asks for the model's most likely answer.</source>
      <translation>0 fordert die wahrscheinlichste Antwort des Modells an.</translation>
    </message>
    <message>
      <source>Reply tokens</source>
      <translation>Antwort-Tokens</translation>
    </message>
    <message>
      <source>A model that thinks first needs thousands.</source>
      <translation>Ein Modell, das erst nachdenkt, braucht Tausende.</translation>
    </message>
    <message>
      <source>Deadline</source>
      <translation>Zeitlimit</translation>
    </message>
    <message>
      <source>For one whole reply.</source>
      <translation>Für eine ganze Antwort.</translation>
    </message>
    <message>
      <source>Retries</source>
      <translation>Neuversuche</translation>
    </message>
    <message>
      <source>After a rate limit or a passing server error.</source>
      <translation>Nach einer Ratenbegrenzung oder einem vorübergehenden Serverfehler.</translation>
    </message>
    <message>
      <source>Concurrency</source>
      <translation>Parallelität</translation>
    </message>
    <message>
      <source>Requests under way at once. It does not change the results.</source>
      <translation>Gleichzeitige Anfragen. Die Ergebnisse ändern sich dadurch nicht.</translation>
    </message>
    <message>
      <source>Cap on calls</source>
      <translation>Aufruflimit</translation>
    </message>
    <message>
      <source>Cap on tokens</source>
      <translation>Token-Limit</translation>
    </message>
    <message>
      <source>Task for the preview</source>
      <translation>Aufgabe für die Vorschau</translation>
    </message>
    <message>
      <source>System message</source>
      <translation>Systemnachricht</translation>
    </message>
    <message>
      <source>User message</source>
      <translation>Nutzernachricht</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Message per decision</source>
      <translation>Nachricht pro Entscheidung</translation>
    </message>
    <message>
      <source>Placeholders: {{briefing}}, {{features}}, {{actions}}, {{action_names}}, and per decision {{observation}} or any feature's name. An empty message is the built-in one.</source>
      <translation>Platzhalter: {{briefing}}, {{features}}, {{actions}}, {{action_names}} sowie pro Entscheidung {{observation}} oder der Name eines Merkmals. Bei leerer Nachricht gilt die integrierte.</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Otherwise</source>
      <translation>Sonst</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Wenn</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>Aktion</translation>
    </message>
    <message>
      <source>The first rule that matches decides. Start from the heuristic of:</source>
      <translation>Die erste passende Regel entscheidet. Mit der Heuristik beginnen von:</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>New rule</source>
      <translation>Neue Regel</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Hoch</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Runter</translation>
    </message>
    <message>
      <source>Join conditions with “and”, and compare with &lt;, &lt;=, &gt;, &gt;=, = or “in 1, 2, 3”. Features: %1.</source>
      <translation>Verknüpfen Sie Bedingungen mit „and“ und vergleichen Sie mit &lt;, &lt;=, &gt;, &gt;=, = oder „in 1, 2, 3“. Merkmale: %1.</translation>
    </message>
    <message>
      <source>S&amp;ummary</source>
      <translation>&amp;Kurztext</translation>
    </message>
    <message>
      <source>Traffic and grading</source>
      <translation>Verkehr und Bewertung</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <source>{} copy</source>
      <translation>{} Kopie</translation>
    </message>
    <message>
      <source>%1 (%L2 to %L3)</source>
      <translation>%1 (%L2 bis %L3)</translation>
    </message>
    <message>
      <source>The score that an episode needs.</source>
      <translation>Der Score, den eine Episode braucht.</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>Aktionen</translation>
    </message>
    <message>
      <source>No task is open.</source>
      <translation>Keine Aufgabe geöffnet.</translation>
    </message>
    <message>
      <source>Auditing: playing blind policies, the heuristic and the oracle…</source>
      <translation>Audit läuft: Blinde Policys, Heuristik und Orakel spielen…</translation>
    </message>
    <message>
      <source>The audit runs once the task is valid.</source>
      <translation>Das Audit startet, sobald die Aufgabe gültig ist.</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>Auf diesem Computer</translation>
    </message>
    <message>
      <source>Ollama cloud</source>
      <translation>Ollama-Cloud</translation>
    </message>
    <message>
      <source>First: an OpenAI-compatible endpoint</source>
      <translation>Zuerst: ein OpenAI-kompatibler Endpunkt</translation>
    </message>
    <message>
      <source>Then: Ollama</source>
      <translation>Dann: Ollama</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Vorlage</translation>
    </message>
    <message>
      <source>Leave empty to keep a stored key</source>
      <translation>Leer lassen, um den gespeicherten zu behalten</translation>
    </message>
    <message>
      <source>Kept in the system keychain, never in the agent's file, and sent only to this address.</source>
      <translation>Liegt im System-Schlüsselbund, nie in der Datei des Agenten, und wird nur an diese Adresse gesendet.</translation>
    </message>
    <message>
      <source>JSON to add to each request</source>
      <translation>Zusätzliches JSON für jede Anfrage</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API-Schlüssel</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>Vergessen</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>Modelle abrufen</translation>
    </message>
    <message>
      <source>Extra</source>
      <translation>Zusatz</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>Verbindung testen</translation>
    </message>
    <message>
      <source>Asking for the list…</source>
      <translation>Liste wird abgerufen…</translation>
    </message>
    <message>
      <source>The server has no models yet.</source>
      <translation>Der Server hat noch keine Modelle.</translation>
    </message>
    <message>
      <source>Models on the server: %1. Pick one from the list.</source>
      <translation>Modelle auf dem Server: %1. Wählen Sie eines aus der Liste.</translation>
    </message>
    <message>
      <source>Asking the model for one decision…</source>
      <translation>Das Modell wird nach einer Entscheidung gefragt…</translation>
    </message>
    <message>
      <source>Removing the key…</source>
      <translation>Schlüssel wird entfernt…</translation>
    </message>
    <message>
      <source>No key is stored for this address now.</source>
      <translation>Für diese Adresse ist jetzt kein Schlüssel gespeichert.</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <source>&amp;Tutorial</source>
      <translation>&amp;Tutorial</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
      <source>&amp;About NetDojo</source>
      <translation>Über &amp;NetDojo</translation>
    </message>
    <message>
      <source>About NetDojo</source>
      <translation>Über NetDojo</translation>
    </message>
    <message>
      <source>NetDojo %1, with Qt %2
Train, grade and compare network-defence agents.

The sources are under the MIT licence. This program links Qt Charts, which puts it under GPL-3.0, and comes without warranty.

Your data is in %3</source>
      <translation>NetDojo %1, mit Qt %2
Agenten zur Netzwerkverteidigung trainieren, bewerten und vergleichen.

Der Quellcode steht unter der MIT-Lizenz. Dieses Programm bindet Qt Charts ein, fällt dadurch unter die GPL-3.0 und wird ohne Gewährleistung bereitgestellt.

Ihre Daten liegen in %3</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Lizenzen</translation>
    </message>
    <message>
      <source>NetDojo manual</source>
      <translation>NetDojo-Handbuch</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>Im Handbuch suchen</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Seite</translation>
    </message>
    <message>
      <source>The manual is in English.</source>
      <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
      <source>Keep this mapping for other files with these columns</source>
      <translation>Diese Zuordnung für andere Dateien mit diesen Spalten behalten</translation>
    </message>
    <message>
      <source>The first rows</source>
      <translation>Die ersten Zeilen</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>Fortschritt des Imports</translation>
    </message>
    <message>
      <source>Import traffic</source>
      <translation>Verkehr importieren</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Add as task</source>
      <translation>Als Aufgabe anlegen</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Counts as</source>
      <translation>Zählt als</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Wird gezählt…</translation>
    </message>
    <message>
      <source>The summary appears once the log can be read.</source>
      <translation>Die Zusammenfassung erscheint, sobald das Log lesbar ist.</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>Sekunden</translation>
    </message>
    <message>
      <source>milliseconds</source>
      <translation>Millisekunden</translation>
    </message>
    <message>
      <source>microseconds</source>
      <translation>Mikrosekunden</translation>
    </message>
    <message>
      <source>nanoseconds</source>
      <translation>Nanosekunden</translation>
    </message>
    <message>
      <source>not times</source>
      <translation>keine Zeiten</translation>
    </message>
    <message>
      <source>as the dates show</source>
      <translation>automatisch</translation>
    </message>
    <message>
      <source>day first</source>
      <translation>Tag zuerst</translation>
    </message>
    <message>
      <source>month first</source>
      <translation>Monat zuerst</translation>
    </message>
    <message>
      <source>Durations are in</source>
      <translation>Dauer in</translation>
    </message>
    <message>
      <source>Numeric times are</source>
      <translation>Numerische Zeiten</translation>
    </message>
    <message>
      <source>Dates are</source>
      <translation>Datumsformat</translation>
    </message>
    <message>
      <source>Agent to inspect</source>
      <translation>Zu untersuchender Agent</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Entscheidung</translation>
    </message>
    <message>
      <source>Select a decision in the Live tab to see what the agent saw and why it acted.</source>
      <translation>Wählen Sie im Tab „Live“ eine Entscheidung, um zu sehen, was der Agent sah und warum er so handelte.</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Cannot write %1.</source>
      <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>The language changes at the next start. Restarting stops any work in progress.</source>
      <translation>Die Sprache ändert sich beim nächsten Start. Ein Neustart stoppt alle laufenden Arbeiten.</translation>
    </message>
    <message>
      <source>Restart now</source>
      <translation>Jetzt neu starten</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message>
      <source>Actions over time</source>
      <translation>Aktionen im Zeitverlauf</translation>
    </message>
    <message>
      <source>What each agent did over time. Marks under a lane are its mistakes.</source>
      <translation>Was jeder Agent im Lauf der Zeit tat. Markierungen unter einer Spur sind seine Fehler.</translation>
    </message>
    <message>
      <source>mistakes</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Tick a task and some agents on the left, then press Run.</source>
      <translation>Haken Sie links eine Aufgabe und einige Agenten an und klicken Sie auf „Ausführen“.</translation>
    </message>
    <message>
      <source>Task shown</source>
      <translation>Angezeigte Aufgabe</translation>
    </message>
    <message>
      <source>Best blind %1 · oracle %2</source>
      <translation>Beste blinde %1 · Orakel %2</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Play or pause the episode</source>
      <translation>Episode abspielen oder anhalten</translation>
    </message>
    <message>
      <source>One tick back</source>
      <translation>Einen Tick zurück</translation>
    </message>
    <message>
      <source>One tick forward</source>
      <translation>Einen Tick vor</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Seed</translation>
    </message>
    <message>
      <source>%1 ticks/s</source>
      <translation>%1 Ticks/s</translation>
    </message>
    <message>
      <source>Playback speed</source>
      <translation>Wiedergabetempo</translation>
    </message>
    <message>
      <source>Tick %1</source>
      <translation>Tick %1</translation>
    </message>
    <message>
      <source>▶ Play</source>
      <translation>▶ Start</translation>
    </message>
    <message>
      <source>flagged of {}</source>
      <translation>von {} gemeldet</translation>
    </message>
    <message>
      <source>All seeds</source>
      <translation>Alle Seeds</translation>
    </message>
    <message>
      <source>One episode</source>
      <translation>Eine Episode</translation>
    </message>
    <message>
      <source>Telemetry</source>
      <translation>Telemetrie</translation>
    </message>
    <message>
      <source>Attacks in seed %1</source>
      <translation>Angriffe in Seed %1</translation>
    </message>
    <message>
      <source>Cannot export</source>
      <translation>Export nicht möglich</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>Live</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Setup</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Inspektor</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Import traffic…</source>
      <translation>Verkehr &amp;importieren…</translation>
    </message>
    <message>
      <source>&amp;Export report…</source>
      <translation>Bericht &amp;exportieren…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>&amp;Ausführen</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>&amp;Stoppen</translation>
    </message>
    <message>
      <source>&amp;Train</source>
      <translation>&amp;Trainieren</translation>
    </message>
    <message>
      <source>Start or stop the ser&amp;ver</source>
      <translation>Ser&amp;ver starten oder stoppen</translation>
    </message>
    <message>
      <source>&amp;Copy as command</source>
      <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
      <source>Copied the command line for this set-up</source>
      <translation>Befehlszeile für dieses Setup kopiert</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>A&amp;nsicht</translation>
    </message>
    <message>
      <source>&amp;Reset layout</source>
      <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
      <source>System colours</source>
      <translation>Systemfarben</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Export report…</source>
      <translation>Bericht exportieren…</translation>
    </message>
    <message>
      <source>Import traffic…</source>
      <translation>Verkehr importieren…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Progress of the run</source>
      <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
      <source>+ Add to queue</source>
      <translation>+ Einreihen</translation>
    </message>
    <message>
      <source>▶ Run</source>
      <translation>▶ Ausführen</translation>
    </message>
    <message>
      <source>Cannot run</source>
      <translation>Ausführen nicht möglich</translation>
    </message>
    <message>
      <source>Not stored</source>
      <translation>Nicht gespeichert</translation>
    </message>
    <message>
      <source>%1
You can still export a report on the run.</source>
      <translation>%1
Sie können trotzdem einen Bericht über den Lauf exportieren.</translation>
    </message>
    <message>
      <source>The set-up is now that of the run. Change it, then press Run.</source>
      <translation>Das Setup entspricht jetzt dem des Laufs. Ändern Sie es und klicken Sie auf „Ausführen“.</translation>
    </message>
    <message>
      <source>Paused after %1</source>
      <translation>Pausiert nach %1</translation>
    </message>
    <message>
      <source>Finished %1</source>
      <translation>%1 abgeschlossen</translation>
    </message>
    <message>
      <source>Stopped, and kept %1</source>
      <translation>Gestoppt; %1 behalten</translation>
    </message>
    <message>
      <source>Imported as %1. Press Run, or train on it.</source>
      <translation>Importiert als %1. Klicken Sie auf „Ausführen“, oder trainieren Sie damit.</translation>
    </message>
    <message>
      <source>Export report</source>
      <translation>Bericht exportieren</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>Webseite (*.html)</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <source>Exported %1</source>
      <translation>%1 exportiert</translation>
    </message>
    <message>
      <source>▶ Find weak spots</source>
      <translation>▶ Schwachstellen suchen</translation>
    </message>
    <message>
      <source>Harden</source>
      <translation>Härten</translation>
    </message>
    <message>
      <source>Stop and keep</source>
      <translation>Stoppen, behalten</translation>
    </message>
    <message>
      <source>Progress of the red team</source>
      <translation>Fortschritt des Red Teams</translation>
    </message>
    <message>
      <source>Find weak spots searches for the attacks that beat an agent, and saves them as tasks.
Harden then trains against them, in about a minute, and saves a new agent.</source>
      <translation>„Schwachstellen suchen“ findet Angriffe, die einen Agenten schlagen, und speichert sie als Aufgaben.
„Härten“ trainiert dann in etwa einer Minute dagegen und speichert einen neuen Agenten.</translation>
    </message>
    <message>
      <source>Agent to attack</source>
      <translation>Anzugreifender Agent</translation>
    </message>
    <message>
      <source>Task to attack it on</source>
      <translation>Aufgabe für den Angriff</translation>
    </message>
    <message>
      <source>Tick an agent on the left</source>
      <translation>Links Agenten anhaken</translation>
    </message>
    <message>
      <source>Tick a task on the left</source>
      <translation>Links Aufgabe anhaken</translation>
    </message>
    <message>
      <source>Show decisions</source>
      <translation>Entscheidungen zeigen</translation>
    </message>
    <message>
      <source>Where they disagree</source>
      <translation>Wo sie uneinig sind</translation>
    </message>
    <message>
      <source>Tick two or more agents and press Run, or select several runs below, to compare them here.</source>
      <translation>Haken Sie mindestens zwei Agenten an und klicken Sie auf „Ausführen“, oder wählen Sie unten mehrere Läufe, um sie hier zu vergleichen.</translation>
    </message>
    <message>
      <source>{} decisions in seed {}</source>
      <translation>{} Entscheidungen in Seed {}</translation>
    </message>
    <message>
      <source>{} right in {}</source>
      <translation>{} bei {} richtig</translation>
    </message>
    <message>
      <source>Run to report on</source>
      <translation>Lauf für den Bericht</translation>
    </message>
    <message>
      <source>Press Run, and this tab explains each grade.</source>
      <translation>Klicken Sie auf „Ausführen“; dieser Tab erklärt dann jede Bewertung.</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1 bei %2</translation>
    </message>
    <message>
      <source>This appears when the run ends. The Live tab shows it as it goes.</source>
      <translation>Dies erscheint am Ende des Laufs. Der Tab „Live“ zeigt ihn schon währenddessen.</translation>
    </message>
    <message>
      <source>H&amp;istory</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>Search runs</source>
      <translation>Läufe suchen</translation>
    </message>
    <message>
      <source>Commands ▾</source>
      <translation>Befehle ▾</translation>
    </message>
    <message>
      <source>Undo delete</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>&amp;Search</source>
      <translation>&amp;Suchen</translation>
    </message>
    <message>
      <source>&amp;Label…</source>
      <translation>&amp;Label…</translation>
    </message>
    <message>
      <source>&amp;Note…</source>
      <translation>&amp;Notiz…</translation>
    </message>
    <message>
      <source>&amp;Pin as baseline</source>
      <translation>Als &amp;Baseline anheften</translation>
    </message>
    <message>
      <source>&amp;Edit and rerun</source>
      <translation>Bearbeiten und &amp;wiederholen</translation>
    </message>
    <message>
      <source>Copied the command line</source>
      <translation>Befehlszeile kopiert</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
      <source>E&amp;xport runs…</source>
      <translation>Läufe e&amp;xportieren…</translation>
    </message>
    <message>
      <source>&amp;Import runs…</source>
      <translation>Läufe &amp;importieren…</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>Lös&amp;chen</translation>
    </message>
    <message>
      <source>&amp;Undo delete</source>
      <translation>Löschen &amp;rückgängig machen</translation>
    </message>
    <message>
      <source>Runs appear here, and stay until you delete them.</source>
      <translation>Läufe erscheinen hier und bleiben, bis Sie sie löschen.</translation>
    </message>
    <message>
      <source>No run matches the search.</source>
      <translation>Kein Lauf passt zur Suche.</translation>
    </message>
    <message>
      <source>%1 runs are selected. The tabs show the newest %2.</source>
      <translation>%1 Läufe sind ausgewählt. Die Tabs zeigen die neuesten %2.</translation>
    </message>
    <message>
      <source>Unpinned</source>
      <translation>Nicht mehr angeheftet</translation>
    </message>
    <message>
      <source>Pinned: other runs of this task are now shown beside it</source>
      <translation>Angeheftet: Andere Läufe dieser Aufgabe werden jetzt daneben angezeigt</translation>
    </message>
    <message>
      <source>Runs deleted: %1</source>
      <translation>Gelöschte Läufe: %1</translation>
    </message>
    <message>
      <source>Export runs</source>
      <translation>Läufe exportieren</translation>
    </message>
    <message>
      <source>Import runs</source>
      <translation>Läufe importieren</translation>
    </message>
    <message>
      <source>Lets programs on this computer play the tasks over OpenEnv. Their runs appear here.</source>
      <translation>Lässt Programme auf diesem Computer die Aufgaben über OpenEnv spielen. Ihre Läufe erscheinen hier.</translation>
    </message>
    <message>
      <source>Cannot start the server</source>
      <translation>Der Server kann nicht gestartet werden</translation>
    </message>
    <message>
      <source>Serving at %1</source>
      <translation>Server unter %1</translation>
    </message>
    <message>
      <source>Server off</source>
      <translation>Server aus</translation>
    </message>
    <message>
      <source>, then </source>
      <translation>, dann </translation>
    </message>
    <message>
      <source>Trained policy · {}</source>
      <translation>Trainierte Policy · {}</translation>
    </message>
    <message>
      <source>{} rules · {}</source>
      <translation>{} Regeln · {}</translation>
    </message>
    <message>
      <source>Imported traffic</source>
      <translation>Importierter Verkehr</translation>
    </message>
    <message>
      <source>Your tasks</source>
      <translation>Ihre Aufgaben</translation>
    </message>
    <message>
      <source>Baselines</source>
      <translation>Baselines</translation>
    </message>
    <message>
      <source>Fixed rules</source>
      <translation>Feste Regeln</translation>
    </message>
    <message>
      <source>Sees the truth: the upper mark</source>
      <translation>Kennt die Wahrheit: Obergrenze</translation>
    </message>
    <message>
      <source>From variables, or local Ollama</source>
      <translation>Aus der Umgebung oder Ollama lokal</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Any action, blindly</source>
      <translation>Beliebige Aktion, blind</translation>
    </message>
    <message>
      <source>Coin</source>
      <translation>Münze</translation>
    </message>
    <message>
      <source>Blocks 40%, blindly</source>
      <translation>Blockiert 40%, blind</translation>
    </message>
    <message>
      <source>Allow all</source>
      <translation>Alles erlauben</translation>
    </message>
    <message>
      <source>No defence</source>
      <translation>Keine Abwehr</translation>
    </message>
    <message>
      <source>Block all</source>
      <translation>Alles blockieren</translation>
    </message>
    <message>
      <source>No service</source>
      <translation>Kein Dienst</translation>
    </message>
    <message>
      <source>Inspect all</source>
      <translation>Alles prüfen</translation>
    </message>
    <message>
      <source>Follows verdicts while the budget lasts</source>
      <translation>Folgt Befunden, solange Budget bleibt</translation>
    </message>
    <message>
      <source>From an earlier run</source>
      <translation>Aus einem früheren Lauf</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>Aufgaben</translation>
    </message>
    <message>
      <source>Agents</source>
      <translation>Agenten</translation>
    </message>
    <message>
      <source>Strict</source>
      <translation>Strikt</translation>
    </message>
    <message>
      <source>Numbers and ranges, such as 1-20. More seeds give a narrower interval.</source>
      <translation>Zahlen und Bereiche wie 1-20. Mehr Seeds ergeben ein engeres Intervall.</translation>
    </message>
    <message>
      <source>As in the task</source>
      <translation>Wie in der Aufgabe</translation>
    </message>
    <message>
      <source>parameter=value</source>
      <translation>Parameter=Wert</translation>
    </message>
    <message>
      <source>Task parameters, separated by spaces, such as noise_level=0.1 budget=50.</source>
      <translation>Parameter der Aufgabe, durch Leerzeichen getrennt, etwa noise_level=0.1 budget=50.</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>Optional</translation>
    </message>
    <message>
      <source>&amp;Seeds</source>
      <translation>&amp;Seeds</translation>
    </message>
    <message>
      <source>&amp;Ticks</source>
      <translation>&amp;Ticks</translation>
    </message>
    <message>
      <source>&amp;Change</source>
      <translation>Ände&amp;rn</translation>
    </message>
    <message>
      <source>&amp;Label</source>
      <translation>&amp;Label</translation>
    </message>
    <message>
      <source>Stop at the first decision that a fallback would make.</source>
      <translation>Bei der ersten Entscheidung stoppen, die ein Fallback treffen würde.</translation>
    </message>
    <message>
      <source>Short trial</source>
      <translation>Probelauf</translation>
    </message>
    <message>
      <source>Audit or change…</source>
      <translation>Audit/Ändern…</translation>
    </message>
    <message>
      <source>Add agent…</source>
      <translation>Neuer Agent…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <source>Tick at least one task.</source>
      <translation>Haken Sie mindestens eine Aufgabe an.</translation>
    </message>
    <message>
      <source>Tick at least one agent.</source>
      <translation>Haken Sie mindestens einen Agenten an.</translation>
    </message>
    <message>
      <source>▶ Train</source>
      <translation>▶ Trainieren</translation>
    </message>
    <message>
      <source>Pause training</source>
      <translation>Training anhalten</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Progress of training</source>
      <translation>Fortschritt des Trainings</translation>
    </message>
    <message>
      <source>Tick a task on the left and press Train. In a few seconds you have an agent to compare.
Tick several tasks of one environment for a generalist.</source>
      <translation>Haken Sie links eine Aufgabe an und klicken Sie auf „Trainieren“. In wenigen Sekunden haben Sie einen Agenten zum Vergleichen.
Mehrere Aufgaben einer Umgebung ergeben einen Generalisten.</translation>
    </message>
    <message>
      <source>Name of the agent</source>
      <translation>Name des Agenten</translation>
    </message>
    <message>
      <source>Name of the agent (optional)</source>
      <translation>Name des Agenten (optional)</translation>
    </message>
    <message>
      <source>Training %1</source>
      <translation>%1 wird trainiert</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <source>How many decisions to learn from.</source>
      <translation>Aus wie vielen Entscheidungen gelernt wird.</translation>
    </message>
    <message>
      <source>Training seeds</source>
      <translation>Trainings-Seeds</translation>
    </message>
    <message>
      <source>Several, such as 1-5, are trained in turn and shown as a band. The best is kept.</source>
      <translation>Mehrere, etwa 1-5, werden nacheinander trainiert und als Band gezeigt. Der beste wird behalten.</translation>
    </message>
    <message>
      <source>Hidden layers</source>
      <translation>Schichten</translation>
    </message>
    <message>
      <source>Their widths, for the actor and the critic alike. Wider is slower.</source>
      <translation>Die Breiten der verdeckten Schichten, für Actor und Critic gleich. Breiter ist langsamer.</translation>
    </message>
    <message>
      <source>Restore defaults</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>The {} environment has no agent "{}".</source>
      <translation>Die Umgebung {} hat keinen Agenten „{}“.</translation>
    </message>
    <message>
      <source>action</source>
      <translation>Aktion</translation>
    </message>
    <message>
      <source>coin:P needs a chance from 0 to 1, such as coin:0.4, not "{}".</source>
      <translation>coin:P braucht eine Wahrscheinlichkeit von 0 bis 1, etwa coin:0.4, nicht „{}“.</translation>
    </message>
    <message>
      <source>The rules of "{}" are for the {} environment, but the task {} belongs to {}.</source>
      <translation>Die Regeln von „{}“ gelten für die Umgebung {}, aber die Aufgabe {} gehört zu {}.</translation>
    </message>
    <message>
      <source>"{}" is not a number such as 0.25.</source>
      <translation>„{}“ ist keine Zahl wie 0.25.</translation>
    </message>
    <message>
      <source>"{}" needs one value, written with a decimal point.</source>
      <translation>„{}“ braucht genau einen Wert, geschrieben mit Dezimalpunkt.</translation>
    </message>
    <message>
      <source>"{}" needs one of &lt;, &lt;=, &gt;, &gt;=, = or in.</source>
      <translation>„{}“ braucht einen der Operatoren &lt;, &lt;=, &gt;, &gt;=, = oder in.</translation>
    </message>
    <message>
      <source>The condition is longer than {} characters.</source>
      <translation>Die Bedingung ist länger als {} Zeichen.</translation>
    </message>
    <message>
      <source>The file is larger than the limit of {} MB.</source>
      <translation>Die Datei überschreitet die Grenze von {} MB.</translation>
    </message>
    <message>
      <source>The key "{}" is given twice.</source>
      <translation>Der Schlüssel „{}“ kommt zweimal vor.</translation>
    </message>
    <message>
      <source>An object has more than {} keys.</source>
      <translation>Ein Objekt hat mehr als {} Schlüssel.</translation>
    </message>
    <message>
      <source>Not valid JSON: {}</source>
      <translation>Kein gültiges JSON: {}</translation>
    </message>
    <message>
      <source>The JSON is nested more than {} levels deep.</source>
      <translation>Das JSON ist mehr als {} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
      <source>{} must be {}, not {}.</source>
      <translation>{} muss {} sein, nicht {}.</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>a whole number from {} to {}</source>
      <translation>eine ganze Zahl von {} bis {}</translation>
    </message>
    <message>
      <source>a number from {} to {}</source>
      <translation>eine Zahl von {} bis {}</translation>
    </message>
    <message>
      <source>The document</source>
      <translation>Das Dokument</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>ein JSON-Objekt</translation>
    </message>
    <message>
      <source>key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>This is a "{}" file, not a "{}" file.</source>
      <translation>Dies ist eine Datei vom Typ „{}“, nicht „{}“.</translation>
    </message>
    <message>
      <source>The file has version {}, and this NetDojo reads up to version {}. Update NetDojo.</source>
      <translation>Die Datei hat Version {}, und dieses NetDojo liest nur bis Version {}. Aktualisieren Sie NetDojo.</translation>
    </message>
    <message>
      <source>{} is missing.</source>
      <translation>{} fehlt.</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <source>a list of {} items</source>
      <translation>eine Liste mit {} Einträgen</translation>
    </message>
    <message>
      <source>a list of {} to {} items</source>
      <translation>eine Liste mit {} bis {} Einträgen</translation>
    </message>
    <message>
      <source>Unknown {} "{}". Valid choices: {}.</source>
      <translation>{} „{}“ ist unbekannt. Zur Wahl stehen: {}.</translation>
    </message>
    <message>
      <source>environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>{} needs 1 to {} entries, and one with a weight above 0.</source>
      <translation>{} braucht 1 bis {} Einträge, darunter einen mit einem Gewicht über 0.</translation>
    </message>
    <message>
      <source>The import "{}" now holds other flows than this task was made for.</source>
      <translation>Der Import „{}“ enthält jetzt andere Flows als die, für die diese Aufgabe erstellt wurde.</translation>
    </message>
    <message>
      <source>The import is damaged. Import the log again.</source>
      <translation>Der Import ist beschädigt. Importieren Sie das Log erneut.</translation>
    </message>
    <message>
      <source>split</source>
      <translation>Teilmenge</translation>
    </message>
    <message>
      <source>way to split</source>
      <translation>Aufteilungsart</translation>
    </message>
    <message>
      <source>The log is too short to split.</source>
      <translation>Das Log ist zu kurz zum Aufteilen.</translation>
    </message>
    <message>
      <source>{} has no labels, so it has no grade to audit.</source>
      <translation>{} hat keine Labels, also auch keine Bewertung für ein Audit.</translation>
    </message>
    <message>
      <source>{} must list its lower end first.</source>
      <translation>{} muss die Untergrenze zuerst nennen.</translation>
    </message>
    <message>
      <source>The attack phases of traffic.timetable can add up to {:.2f} of the episode, which is more than all of it.</source>
      <translation>Die Angriffsphasen von traffic.timetable können zusammen das {:.2f}-Fache der Episode ergeben, also mehr als die ganze.</translation>
    </message>
    <message>
      <source>attack</source>
      <translation>Angriff</translation>
    </message>
    <message>
      <source>{} does not fit the task's episodes.</source>
      <translation>{} passt nicht zu den Episoden der Aufgabe.</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>Epochen</translation>
    </message>
    <message>
      <source>How often each batch of experience is learned from.</source>
      <translation>Wie oft aus jedem Batch an Erfahrung gelernt wird.</translation>
    </message>
    <message>
      <source>Minibatch</source>
      <translation>Minibatch</translation>
    </message>
    <message>
      <source>Decisions per gradient step. Fewer give more and noisier steps.</source>
      <translation>Entscheidungen pro Gradientenschritt. Weniger ergeben mehr und stärker verrauschte Schritte.</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Lernrate</translation>
    </message>
    <message>
      <source>The size of the first steps. Lower it if the grade jumps about.</source>
      <translation>Die Größe der ersten Schritte. Senken Sie sie, wenn die Bewertung springt.</translation>
    </message>
    <message>
      <source>Entropy bonus</source>
      <translation>Entropiebonus</translation>
    </message>
    <message>
      <source>The reward for trying other actions. Raise it if the policy settles too early.</source>
      <translation>Die Belohnung für das Ausprobieren anderer Aktionen. Erhöhen Sie sie, wenn sich die Policy zu früh festlegt.</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>Abkühlung</translation>
    </message>
    <message>
      <source>After this many steps the learning rate and the entropy bonus have halved.</source>
      <translation>Nach so vielen Schritten haben sich Lernrate und Entropiebonus halbiert.</translation>
    </message>
    <message>
      <source>Discount</source>
      <translation>Diskontfaktor</translation>
    </message>
    <message>
      <source>What a reward one round later is worth. Raise it where actions pay off much later.</source>
      <translation>Was eine Belohnung eine Runde später wert ist. Erhöhen Sie den Wert, wenn sich Aktionen erst viel später auszahlen.</translation>
    </message>
    <message>
      <source>GAE lambda</source>
      <translation>GAE-Lambda</translation>
    </message>
    <message>
      <source>How far credit follows real rewards rather than the critic's guess.</source>
      <translation>Wie weit die Zurechnung echten Belohnungen statt der Schätzung des Critics folgt.</translation>
    </message>
    <message>
      <source>Clip</source>
      <translation>Clipping</translation>
    </message>
    <message>
      <source>How much one batch may change the chance of an action, as a share.</source>
      <translation>Wie stark ein Batch die Wahrscheinlichkeit einer Aktion ändern darf, als Anteil.</translation>
    </message>
    <message>
      <source>hidden must be 1 to {} layer widths from 1 to {}, such as 64,64, not "{}".</source>
      <translation>hidden muss 1 bis {} Schichtbreiten von 1 bis {} angeben, etwa 64,64, nicht „{}“.</translation>
    </message>
    <message>
      <source>transform</source>
      <translation>Transformation</translation>
    </message>
    <message>
      <source>{} must be a list of {} numbers for these sizes, but has {}.</source>
      <translation>{} muss bei diesen Größen eine Liste mit {} Zahlen sein, hat aber {}.</translation>
    </message>
    <message>
      <source>actions must list 1 to {} actions.</source>
      <translation>actions muss 1 bis {} Aktionen aufführen.</translation>
    </message>
    <message>
      <source>The policy was trained in the {} environment, but the task {} belongs to {}.</source>
      <translation>Die Policy wurde in der Umgebung {} trainiert, aber die Aufgabe {} gehört zu {}.</translation>
    </message>
    <message>
      <source>The task {} allows none of the policy's actions.</source>
      <translation>Die Aufgabe {} erlaubt keine der Aktionen der Policy.</translation>
    </message>
    <message>
      <source>Training takes 1 to {} tasks and at most {} training seeds.</source>
      <translation>Das Training nimmt 1 bis {} Aufgaben und höchstens {} Trainings-Seeds.</translation>
    </message>
    <message>
      <source>{} has no labels, so there is nothing to learn from.</source>
      <translation>{} hat keine Labels, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
      <source>One policy plays one environment, but {} belongs to {} and {} to {}.</source>
      <translation>Eine Policy spielt nur eine Umgebung, aber {} gehört zu {} und {} zu {}.</translation>
    </message>
    <message>
      <source>The policy was trained with another version of the simulator, so its training cannot go on.</source>
      <translation>Die Policy wurde mit einer anderen Version des Simulators trainiert, daher lässt sich ihr Training nicht fortsetzen.</translation>
    </message>
    <message>
      <source>{} is recorded traffic, whose attackers cannot change. Choose a simulated task.</source>
      <translation>{} ist aufgezeichneter Verkehr, dessen Angreifer sich nicht ändern können. Wählen Sie eine simulierte Aufgabe.</translation>
    </message>
    <message>
      <source>{} has no attack that does harm, so there is none to make worse.</source>
      <translation>{} hat keinen Angriff, der Schaden anrichtet, also auch keinen, der sich verschärfen ließe.</translation>
    </message>
    <message>
      <source>Even the oracle fails {}, so no attack on it can be called fair.</source>
      <translation>Selbst das Orakel scheitert an {}, daher kann kein Angriff darauf als fair gelten.</translation>
    </message>
    <message>
      <source>tool</source>
      <translation>Werkzeug</translation>
    </message>
    <message>
      <source>No decision with the id {} is waiting.</source>
      <translation>Es wartet keine Entscheidung mit der ID {}.</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
    <message>
      <source>unavailable</source>
      <translation>nicht verfügbar</translation>
    </message>
    <message>
      <source>An action is a number from 0 to {} or one of {}, not {}.</source>
      <translation>Eine Aktion ist eine Zahl von 0 bis {} oder einer der Namen {}, nicht {}.</translation>
    </message>
    <message>
      <source>feature</source>
      <translation>Merkmal</translation>
    </message>
    <message>
      <source>metric</source>
      <translation>Metrik</translation>
    </message>
    <message>
      <source>expired</source>
      <translation>abgelaufen</translation>
    </message>
    <message>
      <source>This environment has no tools.</source>
      <translation>Diese Umgebung hat keine Werkzeuge.</translation>
    </message>
    <message>
      <source>That decision is not waiting for an answer.</source>
      <translation>Diese Entscheidung wartet nicht auf eine Antwort.</translation>
    </message>
    <message>
      <source>The positive values in {} must add up to 1, not {:.6g}.</source>
      <translation>Die positiven Werte in {} müssen zusammen 1 ergeben, nicht {:.6g}.</translation>
    </message>
    <message>
      <source>"{}" is not a session id such as {}.</source>
      <translation>„{}“ ist keine Sitzungs-ID wie {}.</translation>
    </message>
    <message>
      <source>Cannot read the seeds "{}". Give whole numbers from 0 and rising ranges, such as 1-20 or 3,7,10-12.</source>
      <translation>Die Seeds „{}“ sind nicht lesbar. Geben Sie ganze Zahlen ab 0 und aufsteigende Bereiche an, etwa 1-20 oder 3,7,10-12.</translation>
    </message>
    <message>
      <source>The seeds "{}" are more than the limit of {} in a run.</source>
      <translation>Die Seeds „{}“ überschreiten die Grenze von {} pro Lauf.</translation>
    </message>
    <message>
      <source>actions must include {}.</source>
      <translation>actions muss {} enthalten.</translation>
    </message>
    <message>
      <source>{} must be a number such as 0.25, not "{}".</source>
      <translation>{} muss eine Zahl wie 0.25 sein, nicht „{}“.</translation>
    </message>
    <message>
      <source>{} is not part of this task.</source>
      <translation>{} gehört nicht zu dieser Aufgabe.</translation>
    </message>
    <message>
      <source>The seeds of {} are its blocks of recorded traffic, 1 to {}.</source>
      <translation>Die Seeds von {} sind die Blöcke des aufgezeichneten Verkehrs, 1 bis {}.</translation>
    </message>
    <message>
      <source>Write the setting "{}" as KEY=VALUE. Valid keys: {}.</source>
      <translation>Schreiben Sie die Einstellung „{}“ als KEY=VALUE. Gültige Schlüssel: {}.</translation>
    </message>
    <message>
      <source>parameter</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <source>Tasks extend each other in a circle, or more than {} deep.</source>
      <translation>Aufgaben erweitern einander im Kreis oder über mehr als {} Ebenen.</translation>
    </message>
    <message>
      <source>Unknown task "{}". Valid choices: {}, or the path of a task file.</source>
      <translation>Aufgabe „{}“ ist unbekannt. Zur Wahl stehen: {} oder der Pfad einer Aufgabendatei.</translation>
    </message>
  </context>
</TS>
