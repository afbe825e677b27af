import "@/components/without-eval";
import { Popup } from "@/components/extension/popup";
import { mount } from "@/components/mount";
import "@/components/extension/extension.css";

mount(<Popup />);
