import "@/components/without-eval";
import { RouterProvider } from "react-router/dom";
import { mount } from "@/components/mount";
import { router } from "./router";
import "./admin.css";

mount(<RouterProvider router={router} />);
