import { mount } from "@/ui/mount";
import { createHashRouter } from "react-router";
import { App } from "@/app/App";
import { routes } from "@/app/routes";

mount(<App router={createHashRouter(routes)} />);
