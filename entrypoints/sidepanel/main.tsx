import "@/components/without-eval";
import { SidePanel } from "@/components/extension/panel";
import { mount } from "@/components/mount";
import "@/components/extension/extension.css";

mount(<SidePanel />);
