spec_version: 1
name: netdojo
description: An adaptive firewall and an IoT gateway under DDoS
type: space
runtime: docker
port: 7860
tasks: [firewall-easy, firewall-medium, firewall-hard, firewall-expert, iot-easy, iot-medium, iot-hard, iot-expert]
